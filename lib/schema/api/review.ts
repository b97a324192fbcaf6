import { Done } from "../fields";
import { RepeatInput, RequestQuery, ReviewInput, ReviewRequest, ReviewState, RunInput } from "../review/review";
import { HomeSample } from "../review/sample";
import type { Operations } from "./operation";

const state = { access: "operator", response: ReviewState } as const;

export const reviewOperations = {
  "GET /api/v1/agents/{agent}/review": { summary: "The latest review, counted up to now", ...state },
  "POST /api/v1/agents/{agent}/review": {
    summary: "Check a model's answer to the request, and keep what holds",
    body: ReviewInput,
    ...state,
  },
  "GET /api/v1/agents/{agent}/review/request": {
    summary: "What a review would send",
    access: "operator",
    query: RequestQuery,
    response: ReviewRequest,
  },
  "POST /api/v1/agents/{agent}/review/run": {
    summary: "Have the server send the request to a model. It answers at once",
    body: RunInput,
    ...state,
  },
  "DELETE /api/v1/agents/{agent}/review/run": { summary: "Stop the review that is under way", ...state },
  "PUT /api/v1/agents/{agent}/review/weekly": { summary: "Repeat the review each week", body: RepeatInput, ...state },
  "PUT /api/v1/agents/{agent}/review/sample": {
    summary: "Keep a sample of an imported home, for reviews",
    access: "agent",
    body: HomeSample,
    response: Done,
  },
} satisfies Operations;
