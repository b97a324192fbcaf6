import { greatest, sum } from "d3-array";
import { counted, listed, percent, whole } from "../../common/words";
import { daysIn } from "../changes/shifts";
import { sessionCount } from "../derived/tally";
import { chooseLens } from "../figures/choose-lens";
import { spanOf } from "../figures/periods";
import { judgedCount } from "../figures/strength";
import { FEW_SESSIONS } from "./activity";
import {
  allReflections,
  allSessions,
  attemptsOf,
  type Found,
  type Situation,
  sessionsOf,
  sessionsOfType,
} from "./finding";

function rhythmOf({ days, period, mind }: Situation): string {
  const worked = daysIn(days, spanOf(period)).map(sessionCount).filter(Boolean);
  const most = Math.max(...worked);
  const peak = worked.length > 1 && most > 2 ? `, and up to ${whole(most)} in a day` : "";
  return `Its records show ${counted(mind.sessions.total, "session")} on ${counted(worked.length, "day")}${peak}.`;
}

/** What to say when nothing stands out. */
export function summary(situation: Situation): Found[] {
  const { distribution, skills, sessions, reflections } = situation.mind;
  const used = situation.hasGuessedTypes ? [] : distribution.filter(({ count }) => count > 0);
  const leading = greatest(used, ({ count }) => count);
  const isKnownFromNotes = situation.hasGuessedTypes && chooseLens("auto", situation.history).lens === "activities";
  const busiest = isKnownFromNotes ? undefined : greatest(skills, judgedCount);
  const say = (text: string, rows = allSessions(situation)): Found[] => [{ kind: "summary", text, rows }];

  if (situation.isScheduled && used.length > 1)
    return say(`It ran ${counted(used.length, "job")} like clockwork, in ${counted(sessions.total, "session")}.`);
  if (leading && used.length > 1) {
    const typed = sessions.total - sessions.untyped;
    const which =
      sessions.untyped > 0 ? `${whole(typed)} of ${counted(sessions.total, "session")}` : counted(typed, "session");
    const rows = sessionsOf(situation, { has: "type" }, typed);
    const leaders = used.filter(({ count }) => count === leading.count).map(({ label }) => label);
    if (leaders.length === used.length) return say(`${which} went evenly to ${used.length} activities.`, rows);
    const share = `${percent(leading.share)}${leaders.length > 1 ? " each" : ""}`;
    return say(`${which} went to ${used.length} activities, led by ${listed(leaders)} at ${share}.`, rows);
  }
  if (busiest && judgedCount(busiest) > 0) {
    if (skills.some((skill) => skill !== busiest && judgedCount(skill) === judgedCount(busiest))) {
      const overall = `${whole(sum(skills, ({ ok }) => ok))} of ${counted(sum(skills, judgedCount), "call")} worked`;
      return say(
        `It used ${counted(skills.length, "tool")}, and ${overall}.`,
        attemptsOf(situation.evidence, { judged: "true" }, sum(skills, judgedCount)),
      );
    }
    const record = `${whole(busiest.ok)} of ${counted(judgedCount(busiest), "call")} worked`;
    return say(
      `It used ${busiest.label} most: ${record}.`,
      attemptsOf(situation.evidence, { skill: busiest.key, judged: "true" }, judgedCount(busiest)),
    );
  }
  if (leading && sessions.total < FEW_SESSIONS) {
    const text = `It has only ${counted(sessions.total, "session")} in this period, too few to show a pattern.`;
    return [
      {
        kind: "summary",
        text,
        rows: allSessions(situation),
        next: { label: "Import more", page: "/import", query: {} },
      },
    ];
  }
  if (leading)
    return say(
      `It did one thing: ${leading.label}, in ${counted(leading.count, "session")}.`,
      sessionsOfType(situation, leading.key),
    );
  // Nothing is known of them here, so this must not sound like an all-clear.
  if (sessions.total > 0) return say(rhythmOf(situation));
  if (reflections.total === 0) return say("Nothing that counts was recorded in this period.");
  return say(`It set down ${counted(reflections.total, "reflection")}.`, allReflections(situation));
}
