import { sort } from "d3-array";
import { counted, DASH, decimal, listed, percent, whole } from "../../common/words";
import { costInWords } from "../../mind/usage/words";
import type { Mind } from "../../schema/figures/mind";
import { tableLines } from "../table";

const TOOLS_SHOWN = 15;

function results({ outcomes: { completed, partial, failed, unknown } }: Mind): string[] {
  if (completed + partial + failed === 0) return ["Completed", DASH, "no session says how it went"];
  return [
    "Completed",
    whole(completed),
    `${whole(partial)} partial, ${whole(failed)} failed, ${whole(unknown)} unknown`,
  ];
}

function spending({ usage }: Mind): string[][] {
  const { input, output, cacheRead, cacheWrite, unpriced } = usage;
  const tokens = input + output + cacheRead + cacheWrite;
  const kinds = `${whole(input)} in, ${whole(output)} out, ${whole(cacheRead)} cache read, ${whole(cacheWrite)} cache write`;
  const basis = unpriced.length > 0 ? `no price for ${listed(unpriced)}` : "as logged, or else at list prices";
  return [
    ["Tokens", ...(tokens > 0 ? [whole(tokens), kinds] : [DASH, "none are recorded"])],
    ["Cost", costInWords(usage), tokens > 0 || usage.cost !== null ? basis : ""],
  ];
}

function figures(mind: Mind): string[][] {
  const { sessions, evenness, effectiveTypes, distribution, triggerCoverage, spRatio, depth, longestStreak } = mind;
  return [
    [
      "Sessions",
      whole(sessions.total),
      `${whole(sessions.untyped)} with no activity, ${whole(sessions.excluded)} set aside`,
    ],
    results(mind),
    ...spending(mind),
    ["Calls", whole(mind.attempts.total), `${whole(mind.attempts.excluded)} set aside`],
    ["Reflections", whole(mind.reflections.total), counted(mind.reflections.repeats, "repeat")],
    [
      "Evenness",
      percent(evenness),
      evenness === null ? "" : `as varied as ${decimal(effectiveTypes)} of ${distribution.length} activities`,
    ],
    [
      "With a trigger",
      percent(triggerCoverage.share),
      `${whole(triggerCoverage.tagged)} of ${whole(triggerCoverage.total)}`,
    ],
    [
      "Sessions a project",
      decimal(spRatio),
      `${whole(depth.completed)} completed, ${counted(depth.projects.length, "project")}`,
    ],
    ["Longest streak", longestStreak ? whole(longestStreak.length) : DASH, longestStreak?.label ?? ""],
  ];
}

function section(head: string[], rows: string[][]): string[] {
  return rows.length === 0
    ? []
    : [
        "",
        ...tableLines(
          [head, ...rows],
          head.map((_, column) => (column === 0 ? "left" : "right")),
        ),
      ];
}

export function reportLines(mind: Mind): string[] {
  const tools = sort(mind.skills, ({ ok, failed, declined, unknown }) => -(ok + failed + declined + unknown));
  return [
    "",
    ...tableLines(figures(mind), ["left", "right", "left"]),
    ...section(
      ["Activity", "Sessions", "Share", "95% interval", "Target"],
      mind.distribution.map(({ label, count, share, low, high, target }) => [
        label,
        whole(count),
        percent(share),
        share === null ? DASH : `${percent(low)} to ${percent(high)}`,
        percent(target),
      ]),
    ),
    ...section(
      ["Ability", "Calls", "Strength"],
      sort(mind.abilities, ({ strength }) => -(strength ?? -1)).map(({ label, calls, strength }) => [
        label,
        whole(calls),
        percent(strength),
      ]),
    ),
    ...section(
      ["Tool", "Ok", "Failed", "Declined", "Unknown", "Strength"],
      tools
        .slice(0, TOOLS_SHOWN)
        .map(({ label, ok, failed, declined, unknown, strength }) => [
          label,
          ...[ok, failed, declined, unknown].map(whole),
          percent(strength),
        ]),
    ),
    ...(tools.length > TOOLS_SHOWN ? [`  …and ${whole(tools.length - TOOLS_SHOWN)} more; --json lists them.`] : []),
    ...section(
      ["Wish", "Mentions", "State"],
      mind.wishes.map(({ label, mentions, state }) => [label, whole(mentions), state]),
    ),
  ];
}
