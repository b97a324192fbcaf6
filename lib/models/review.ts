import { describeIssues, messageOf } from "../schema/errors";
import { Answer, AskedAnswer } from "../schema/review/answer";
import type { ReviewRequest } from "../schema/review/review";
import { REVIEW_PATIENCE_MS } from "../schema/review/terms";
import { askForJson, type LanguageModel, type Message } from "./model";

export function messagesOf({ instructions, excerpt }: ReviewRequest): Message[] {
  return [
    { role: "system", content: instructions },
    { role: "user", content: excerpt },
  ];
}

function readAnswer(json: unknown): Answer | string {
  const { data, error } = Answer.safeParse(json);
  return data ?? describeIssues(error);
}

export function askForReview(model: LanguageModel, request: ReviewRequest, signal?: AbortSignal): Promise<Answer> {
  const asking = { schema: AskedAnswer, patienceMs: REVIEW_PATIENCE_MS, signal };
  return askForJson(model, messagesOf(request), readAnswer, asking).catch((error: unknown) => {
    throw new Error(`${model.name} gave no review: ${messageOf(error)}. Nothing was changed.`);
  });
}
