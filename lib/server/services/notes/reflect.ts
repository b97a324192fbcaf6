import { createHash } from "node:crypto";
import { shorten } from "../../../common/words";
import { accountOf } from "../../../mind/notes/account";
import { chiefLessons } from "../../../mind/notes/lessons";
import { configuredModel } from "../../../models/endpoint";
import { messageOf } from "../../../schema/errors";
import { storable } from "../../../schema/fields";
import { Notes, type Reflected } from "../../../schema/notes/notes";
import type { AgentScope } from "../../auth/scopes";
import { changeAgent, updateAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findLastEvidence, findNotes, saveEvidence } from "../../db/notes/notes";
import { findRecentOriginals } from "../../db/records/reflections";
import { getCauses } from "../abilities/explain";
import { getOverview } from "../figures/overview";
import { listReflections, listSessions } from "../records/lists";
import { cancellable } from "./cancel";
import { notesOf, saveVersion } from "./versions";
import { type Evidence, writeSelfModel } from "./writer";

const LATEST = { show: "counted", limit: 10 } as const;
const QUOTED_LENGTH = 400;
/** A language model is given more to choose from than a plain account has room for. */
const LESSONS = { composed: 3, given: 12 };

async function gatherEvidence(scope: AgentScope): Promise<Evidence | null> {
  const overview = await getOverview(scope, { lens: "auto" });
  const { causes } = await getCauses(scope, { period: overview.evidence.name });
  const originals = await findRecentOriginals(database(), scope.agent.id);
  const lessons = chiefLessons(
    originals.map(({ text }) => text),
    LESSONS.given,
  );
  const observations = accountOf({ ...overview, causes, lessons: lessons.slice(0, LESSONS.composed) });
  if (!observations) return null;
  const thoughts = await listReflections(scope, { ...LATEST, folded: true }, { total: false });
  const sessions = await listSessions(scope, LATEST, { total: false });
  return {
    observations,
    lessons,
    thoughts: thoughts.rows.map(({ text }) => shorten(text, QUOTED_LENGTH)),
    sessions: sessions.rows.flatMap(({ summary }) => (summary ? shorten(summary, QUOTED_LENGTH) : [])),
  };
}

async function reflectUntil(cancel: AbortSignal, scope: AgentScope): Promise<Reflected> {
  const { agent } = scope;
  const of = notesOf(scope, null);
  const writer = configuredModel();
  const previous = await findNotes(database(), of);
  const evidence = await gatherEvidence(scope);
  const digest = createHash("sha256")
    .update(JSON.stringify(writer ? [writer.name, evidence] : [evidence?.observations]))
    .digest("hex");
  if (!evidence || digest === (await findLastEvidence(database(), agent.id)))
    return { written: false, selfModel: previous };

  const notes = writer
    ? await writeSelfModel(writer, previous && Notes.parse(previous), evidence, cancel).catch(
        async (error: unknown) => {
          if (cancel.aborted) return null;
          await changeAgent(agent, (tx) => updateAgent(tx, agent.id, { reflectFailure: storable(messageOf(error)) }));
          throw error;
        },
      )
    : { ...evidence.observations, values: previous?.values ?? [] };
  if (!notes || cancel.aborted) return { written: false, cancelled: true, selfModel: previous };

  return changeAgent(agent, async (tx) => {
    if (digest === (await findLastEvidence(tx, agent.id)))
      return { written: false, selfModel: await findNotes(tx, of) };
    const origin = {
      author: writer ? "model" : "composed",
      model: writer?.name ?? null,
      at: new Date().toISOString(),
    } as const;
    const { version, isNew } = await saveVersion(tx, of, notes, origin);
    await saveEvidence(tx, agent.id, version.version, digest);
    await updateAgent(tx, agent.id, { reflectFailure: null });
    return { written: isNew, selfModel: version };
  });
}

/** Writes a new self-model, unless the evidence is what it was the last time. No lock is held while a model thinks. */
export function reflect(scope: AgentScope): Promise<Reflected> {
  return cancellable(scope.agent.id, (cancel) => reflectUntil(cancel, scope));
}
