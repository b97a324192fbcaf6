import { iso } from "../../../common/calendar";
import { shorten } from "../../../common/words";
import type { Trouble } from "../../../mind/findings/trouble/recent";
import { halvesInWords, sinceInWords } from "../../../mind/lessons/words";
import type { AgentRow } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findLessons } from "../../db/lessons/lessons";
import { toLesson } from "./lessons";
import { Trials } from "./trials";

const QUOTED_LENGTH = 90;

/** A lesson that did harm, or whose mistake came back. It needs the operator until they remove it. */
export async function lessonsInTrouble(agent: AgentRow): Promise<Trouble[]> {
  const rows = (await findLessons(database(), agent.id)).filter(
    ({ verdict, stoppedAt }) => !stoppedAt && (verdict === "harms" || verdict === "came-back"),
  );
  const trials = new Trials(agent, rows);
  const troubles: Trouble[] = [];
  for (const row of rows) {
    const progress = await trials.progressOf(row);
    const lesson = toLesson(row, progress, null);
    const [named, { hits }] = [`“${shorten(row.text, QUOTED_LENGTH)}”`, progress];
    troubles.push({
      kind: "lesson",
      subject: `${row.verdict} ${row.id}`,
      text:
        row.verdict === "harms"
          ? `The lesson ${named} did harm, and was stopped. ${halvesInWords(lesson)}`
          : `The lesson ${named} worked, but its mistake has come back. ${sinceInWords(lesson)}`.trim(),
      since: row.verdict === "harms" ? lesson.decidedAt : hits[0] && iso(hits[0].at),
      lastAt: hits.at(-1)?.at,
      behind: { of: "sessions", ids: hits.map(({ id }) => id) },
      next: { label: "Reword or remove it", page: "/notes", query: {} },
    });
  }
  return troubles;
}
