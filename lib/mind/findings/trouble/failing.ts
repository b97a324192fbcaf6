import { groups } from "d3-array";
import { local } from "../../../common/calendar";
import { counted, whole } from "../../../common/words";
import { evidenceOf, excerpt, inWakes, lastDays, type Recent, type Trouble, usual, type Wake } from "./recent";
import { isEmpty } from "./schedule";

/** A run is trouble once chance would give it this seldom at the usual rate, or at `most` in any case. */
export type RunRule = { chance: number; least: number; most: number };

const OF_WAKES: RunRule = { chance: 1e-6, least: 3, most: 10 };
const OF_ALL = { told: 0.2, failing: 0.5 };
const REASON_LENGTH = 80;
/** An activity that has not run in this many days of work has stopped, and no longer fails. */
const LATELY_DAYS = 7;

export function hasFailed({ outcome }: Wake): boolean {
  return outcome === "failed";
}

/** Why it went wrong, in the most telling words that there are. */
export function whyOf({ signature, reason, result }: Wake): string | null {
  return signature ?? reason ?? result;
}

/** The last wakes that all went wrong, if that is beyond chance or is known already. */
export function badRun(wakes: Wake[], isBad: (wake: Wake) => boolean, rule: RunRule, isOpen: boolean): Wake[] {
  const earlier = wakes.slice(0, wakes.findLastIndex((wake) => !isBad(wake)) + 1);
  const run = wakes.slice(earlier.length);
  // With little to go by, one wake in twenty is taken to go wrong.
  const rate = (earlier.filter(isBad).length + 0.1) / (earlier.length + 2);
  const isUnlikely = earlier.length === 0 || rate ** run.length < rule.chance;
  return isOpen || run.length >= rule.most || (run.length >= rule.least && isUnlikely) ? run : [];
}

function failingAmong(all: Wake[], subject: string, noun: string, recent: Recent): Trouble[] {
  const wakes = all.filter(({ outcome }) => outcome !== null);
  const run = badRun(wakes, hasFailed, OF_WAKES, recent.isOpen("failing", subject));
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || last.at < lastDays(recent, LATELY_DAYS)) return [];
  const reason = usual(run, ({ signature }) => signature) ?? usual(run, (wake) => whyOf(wake) ?? "");
  const between = all.filter(({ at, outcome }) => at >= first.at && outcome === null && at < last.at).length;
  const which =
    between > 0
      ? `${whole(run.length)} of its last ${counted(run.length + between, noun)}`
      : `Its last ${counted(run.length, noun)}`;
  // Where only failures are written down, all that are known have failed.
  const share = run.length / (run.length + between);
  if (share < OF_ALL.told) return [];
  const why = reason ? ` (${excerpt(reason.replace(/\.$/, ""), REASON_LENGTH)})` : "";
  return [
    {
      kind: "results",
      sentAs: "failing",
      subject,
      about: "results",
      concern: share < OF_ALL.failing ? "watch" : "failing",
      text: `${which} failed${why}, ${between > 0 ? "and none is known to have worked " : ""}since ${local(first.at, recent.zone).toFormat("d LLL")}.`,
      advice: `Your last ${noun}s all failed. Find the cause, or tell your operator, before you try again.`,
      ...evidenceOf(run, recent, (wake) => wake.result ?? whyOf(wake)),
      ...inWakes(run, { outcome: "failed" }),
    },
  ];
}

/** One activity may fail each time while others work, so each is also looked at alone. A job is judged as a job, and only there is empty output weighed. */
export function failingWakes(recent: Recent): Trouble[] {
  const weighed = recent.wakes.filter((wake) => !(wake.job !== null && isEmpty(wake)));
  const overall = failingAmong(weighed, "", "session", recent);
  if (overall.length > 0) return overall;
  const byType = groups(weighed, ({ type, job }) =>
    job === null ? type && recent.catalog.resolve("type", type) : null,
  );
  return byType.flatMap(([type, own]) =>
    type ? failingAmong(own, type, `${recent.catalog.label("type", type)} session`, recent) : [],
  );
}
