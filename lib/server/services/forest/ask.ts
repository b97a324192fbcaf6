import { randomUUID } from "node:crypto";
import { withoutSecrets } from "../../../common/secrets";
import { computeArithmetic } from "../../../forest/arithmetic";
import { configuredModel } from "../../../models/endpoint";
import { complete, type LanguageModel } from "../../../models/model";
import { messageOf } from "../../../schema/errors";
import type { Answer } from "../../../schema/forest/answers";
import { ARITHMETIC_SLUG } from "../../../schema/forest/terms";
import type { AgentScope } from "../../auth/scopes";
import { holdAgent } from "../../db/agents/agents";
import type { Db } from "../../db/client";
import { insertAnswer } from "../../db/forest/answers";
import { log } from "../../log";
import { type Lookup, type Reply, tryCheapRungs } from "./cheap-rungs";

const INSTRUCTIONS = "Answer the question briefly. If you do not know, say so.";
const MISS: Reply = { rung: "miss", answer: null, skill: null, lineage: [], note: "No leaf answers this." };
const FROM_A_MODEL = "No leaf answers this. A model did, so the answer has no lineage.";

function missOf(question: string): Reply {
  if (computeArithmetic(question) === null) return MISS;
  return { ...MISS, note: `${MISS.note} The tool "${ARITHMETIC_SLUG}" would, if it were grafted.` };
}

/** The model is sent the question alone. If it fails, the question is a miss like any other. */
async function byModel(model: LanguageModel, question: string): Promise<Reply> {
  try {
    const written = await complete(model, [
      { role: "system", content: INSTRUCTIONS },
      { role: "user", content: question },
    ]);
    const answer = written.trim();
    if (!answer) throw new Error("its answer was empty");
    return { ...MISS, rung: "model", answer, note: FROM_A_MODEL };
  } catch (error) {
    log(`The model did not answer a question: ${messageOf(error)}`);
    return { ...MISS, note: `${MISS.note} The model was asked, but failed; the server's log has the cause.` };
  }
}

/** The conductor: tries the cheap rungs, and only then the model, if there is one. */
export async function ask(
  { agent }: AgentScope,
  asked: string,
  model: LanguageModel | null = configuredModel(),
): Promise<Answer> {
  const began = performance.now();
  const question = withoutSecrets(asked);
  const conclude = async (tx: Db, { root, topic }: Lookup, reply: Reply): Promise<Answer> => {
    const ms = performance.now() - began;
    const leaf = reply.lineage[0]?.leaf;
    const id = randomUUID();
    await insertAnswer(tx, agent.id, { id, at: new Date(), question, topic, rung: reply.rung, leaf, ms });
    return { id, question, ...reply, root, ms };
  };

  const outcome = await holdAgent(agent, async (tx, locked) => {
    const lookup = await tryCheapRungs(tx, locked, question);
    return lookup.reply || !model ? conclude(tx, lookup, lookup.reply ?? missOf(question)) : { lookup, model };
  });
  if ("rung" in outcome) return outcome;
  // No lock is held while the model thinks.
  const reply = await byModel(outcome.model, question);
  return holdAgent(agent, (tx) => conclude(tx, outcome.lookup, reply));
}
