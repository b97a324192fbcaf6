import { type Call, type Drafted, draftOnError, draftOnWords, phraseOf } from "../../../mind/lessons/draft";
import type { LessonDraft } from "../../../schema/lessons/lessons";
import type { OperatorScope } from "../../auth/scopes";
import type { AgentRow } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findCallsFrom, findPlaces, findSourcesOf } from "../../db/lessons/conduct";
import { findLessons } from "../../db/lessons/lessons";
import { idsBehind, loadPresent } from "../findings/standing";
import { notFound } from "../not-found";

const SESSIONS_READ = 20;
const PLACES_READ = 200;
/** A mistake that is made in more places than these is the agent's own, and its lesson is for everywhere. */
const MOST_PLACES = 2;

async function fromCalls({ id: agentId }: AgentRow, signature: string): Promise<Drafted> {
  const [source] = await findSourcesOf(database(), agentId, [signature]);
  const sessions: Call[][] = [];
  for (const id of [...new Set(source?.sessions)].slice(0, SESSIONS_READ))
    sessions.push(await findCallsFrom(database(), agentId, id, signature));
  return draftOnError(signature, sessions);
}

function onlyIn(names: (string | null | undefined)[]): string[] {
  const distinct = [...new Set(names)];
  return distinct.length <= MOST_PLACES && distinct.every(Boolean) ? (distinct as string[]) : [];
}

export async function draftLesson({ agent }: OperatorScope, findingId: string): Promise<LessonDraft> {
  const { open, putAway } = await loadPresent(agent);
  const finding = [...open, ...putAway].find(({ id }) => id === findingId) ?? notFound("open finding", findingId);
  const { signature = null, draft = null } = finding.lesson ?? {};
  const quotes = finding.quotes.map(({ text }) => text);
  const drafted = draft
    ? { text: draft, basis: "A review proposed this sentence." }
    : signature
      ? await fromCalls(agent, signature)
      : draftOnWords(finding.kind, quotes[0]);
  const ids = finding.rows.of === "sessions" ? await idsBehind(agent, findingId) : [];
  const places = await findPlaces(database(), agent.id, ids.slice(-PLACES_READ));
  const phrase = signature ? null : phraseOf(quotes);
  const isCorrection = finding.kind === "correction";
  const taught = (await findLessons(database(), agent.id)).find(
    (lesson) => signature && lesson.signature === signature && !lesson.stoppedAt,
  );
  return {
    text: drafted.text,
    basis: taught ? `${drafted.basis} It has a lesson against this error already: “${taught.text}”` : drafted.basis,
    signature,
    correction: isCorrection ? phrase : null,
    phrase: isCorrection ? null : phrase,
    projects: onlyIn(places.map(({ project }) => project)),
    jobs: onlyIn(places.map(({ job }) => job)),
  };
}
