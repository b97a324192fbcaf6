import OpenAI, { APIConnectionError, APIError } from "openai";
import type { ChatCompletionCreateParams } from "openai/resources";
import { Agent, fetch } from "undici";
import { z } from "zod";
import type { LanguageModel } from "./model";

/** How endpoints turn down a request that they do not understand. */
const NOT_UNDERSTOOD = new Set<unknown>([400, 404, 422, 500, 501]);
const USUAL_CONTEXT = 32_768;
/** The caller's signal sets the limit. */
const NO_LIMIT_MS = 2 ** 31 - 1;

type Ask = (format?: ChatCompletionCreateParams["response_format"]) => Promise<string>;

/** llama.cpp and LM Studio constrain an answer only by a schema. Some endpoints know only "any JSON object". */
async function heldTo(answer: z.ZodObject, ask: Ask): Promise<string> {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(answer);
  try {
    return await ask({ type: "json_schema", json_schema: { name: "answer", strict: true, schema } });
  } catch (refusal) {
    if (!(refusal instanceof APIError && NOT_UNDERSTOOD.has(refusal.status))) throw refusal;
    return ask({ type: "json_object" }).catch((error: unknown) => {
      // An endpoint that takes only schemas refuses this for its form, which would hide the real cause.
      throw error instanceof APIError && error.message !== refusal.message
        ? new Error(`${refusal.message.replace(/\.$/, "")}; and without a schema, ${error.message}`)
        : error;
    });
  }
}

/** The OpenAI-compatible endpoint that the operator named, if any. There is no default, so nothing leaves unasked. */
export function configuredModel(): LanguageModel | null {
  const { MINDPAGE_MODEL_URL: baseURL, MINDPAGE_MODEL: model, MINDPAGE_MODEL_KEY: key } = process.env;
  if (!baseURL || !model) return null;
  const apiKey = key || "none";
  const headers = { Authorization: `Bearer ${apiKey}`, "Content-Type": "application/json", Accept: "application/json" };
  const host = URL.canParse(baseURL) ? new URL(baseURL).host : "an address that cannot be read";
  const send: LanguageModel["send"] = (messages, signal, schema) => {
    // Node's own `fetch` gives up after five minutes.
    const dispatcher = new Agent({ headersTimeout: 0, bodyTimeout: 0 });
    const client = new OpenAI({
      baseURL,
      apiKey,
      // The SDK reads OPENAI_* variables, which are meant for other programs and other hosts. None of its headers is sent.
      fetch: (url, request) => fetch(String(url), { ...(request as object), headers, dispatcher }) as never,
      logLevel: "off",
      timeout: NO_LIMIT_MS,
      maxRetries: 1,
    });
    const ask: Ask = async (format) => {
      const { choices } = await client.chat.completions.create(
        { model, messages, response_format: format },
        { signal },
      );
      const [{ message, finish_reason: ending } = {}] = choices ?? [];
      if (schema && ending === "length") throw new Error("its answer was cut short, since its context is too small");
      return message?.content ?? message?.refusal ?? "";
    };
    return (schema ? heldTo(schema, ask) : ask())
      .catch((error: unknown) => {
        throw error instanceof APIConnectionError ? new Error(`Connection error: nothing answers at ${host}`) : error;
      })
      .finally(() => dispatcher.destroy());
  };
  const context = Number(process.env.MINDPAGE_MODEL_CONTEXT) || USUAL_CONTEXT;
  return { name: model, recipient: `${model} at ${host}`, context, send };
}
