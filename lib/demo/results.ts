import { rollup } from "d3-array";
import type { AttemptInput, SessionInput, UsageInput } from "../schema/records/inputs";

const USUAL_MODEL = "claude-sonnet-4-6";
/** It takes over late in the story. It costs more, and finishes no more. */
const NEW_MODEL = { name: "claude-opus-4-6", from: 0.8 };
/** It looks over each session's work at the end. */
const SMALL_MODEL = "claude-haiku-4-5";

const LAST_WORDS = {
  completed: "That is done, and I checked it. My notes say where to go on from.",
  partial: "Most of it is done. My notes say what is left.",
  failed: "I have put everything back as it was, and noted why.",
  idle: "Nothing needs doing.",
};

export function withResults(session: SessionInput, progress: number): SessionInput {
  const model = progress < NEW_MODEL.from ? USUAL_MODEL : NEW_MODEL.name;
  return { model, result: session.outcome && LAST_WORDS[session.outcome], ...session };
}

/** Each call is a response that reads all that went before it, so a long session costs more than its length. */
export function usageOf(sessions: SessionInput[], attempts: AttemptInput[]): UsageInput[] {
  const callsIn = rollup(
    attempts,
    (own) => own.length,
    ({ sessionId }) => sessionId,
  );
  return sessions.flatMap(({ id, startedAt: at, model }) => {
    const responses = (callsIn.get(id) ?? 0) + 2;
    const work = {
      input: 900 * responses,
      output: 1100 * responses,
      cacheWrite: 14_000 + 3000 * responses,
      cacheRead: responses * (14_000 + 1500 * responses),
    };
    return [
      { id, sessionId: id, at, model: model ?? USUAL_MODEL, ...work },
      { id: `${id}-review`, sessionId: id, at, model: SMALL_MODEL, input: 2500 * responses, output: 400 },
    ];
  });
}
