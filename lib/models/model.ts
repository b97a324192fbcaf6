// The one way to a language model, for the server and the command alike. All that it sends is redacted.

import type { z } from "zod";
import { createRedactor, withoutSecrets } from "../common/secrets";
import { messageOf } from "../schema/errors";

export type Message = { role: "system" | "user" | "assistant"; content: string };

/** `schema` is the shape that the answer is held to, where the model can be held to one. */
export type Asking = { schema?: z.ZodObject; signal?: AbortSignal; patienceMs?: number };

export type LanguageModel = {
  name: string;
  /** Who gets the text, in words for the operator. */
  recipient: string;
  /** In tokens, where it may be too small for a whole excerpt. */
  context?: number;
  send(messages: Message[], signal: AbortSignal, schema?: z.ZodObject): Promise<string>;
};

/** A model on a small machine can take minutes over one answer. */
const PATIENCE_MS = 180_000;
const TRIES = 2;

export async function complete(model: LanguageModel, messages: Message[], asking: Asking = {}): Promise<string> {
  const { schema, signal, patienceMs = PATIENCE_MS } = asking;
  const deadline = AbortSignal.timeout(patienceMs);
  try {
    return await model.send(
      createRedactor()(messages),
      AbortSignal.any([deadline, ...(signal ? [signal] : [])]),
      schema,
    );
  } catch (error) {
    if (deadline.aborted) throw new Error(`it gave no answer in ${Math.ceil(patienceMs / 60_000)} minutes`);
    throw new Error(withoutSecrets(messageOf(error)).replace(/\.$/, ""));
  }
}

/** Small models wrap their JSON in a code fence, or think aloud first. */
function objectIn(content: string): unknown {
  const answer = content.replace(/^[\s\S]*<\/think>/, "");
  for (const text of [answer, /```(?:json)?\s*(\{[\s\S]*\})\s*```/.exec(answer)?.[1] ?? ""]) {
    try {
      return JSON.parse(text.slice(text.indexOf("{"), text.lastIndexOf("}") + 1));
    } catch {}
  }
}

function faultOfProse(content: string): string {
  const opening = withoutSecrets(content).replace(/\s+/g, " ").trim().slice(0, 120);
  if (opening === "") return "it is empty";
  return content.includes("{") ? "it is not a JSON object" : `it is not a JSON object, and begins "${opening}"`;
}

/** `read` gives what it makes of the JSON, or else its fault. A faulty answer goes back once, with the fault named. */
export async function askForJson<Read extends object>(
  model: LanguageModel,
  opening: Message[],
  read: (json: unknown) => Read | string,
  asking: Asking,
): Promise<Read> {
  let messages = opening;
  for (let turn = 1; ; turn++) {
    const content = await complete(model, messages, asking);
    const json = objectIn(content);
    const result = json === undefined ? faultOfProse(content) : read(json);
    if (typeof result !== "string") return result;
    if (turn === TRIES) throw new Error(`its answer was refused, because ${withoutSecrets(result)}`);
    messages = [
      ...messages,
      { role: "assistant", content },
      { role: "user", content: `That was refused, because ${result}. Answer again.` },
    ];
  }
}
