import { z } from "zod";
import { Done, Name } from "../fields";
import {
  RepeatInput,
  RequestQuery,
  ReviewInput,
  ReviewRequest,
  ReviewState,
  RulesPreview,
  RunInput,
} from "../review/review";
import { HomeSample } from "../review/sample";
import type { Operations } from "./operation";
import { ImageQuery } from "./shares";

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
  "DELETE /api/v1/agents/{agent}/review": {
    summary: "Discard the reviews, with their findings and rules",
    access: "operator",
    response: Done,
  },
  "GET /api/v1/agents/{agent}/review/rules": {
    summary: "What the latest review's rules would do",
    access: "operator",
    response: RulesPreview,
  },
  "PUT /api/v1/agents/{agent}/review/rules": { summary: "Accept the latest review's rules", ...state },
  "DELETE /api/v1/agents/{agent}/review/rules": { summary: "Undo the rules that were last accepted", ...state },
  "POST /api/v1/agents/{agent}/review/directions": {
    summary: "Make an aim an activity, with a direction",
    access: "operator",
    body: z.object({ aim: Name }),
    response: Done,
  },
  "GET /api/v1/agents/{agent}/review/aims.png": {
    summary: "Says against does, as an image without quotes",
    access: "operator",
    query: ImageQuery,
    response: "image/png",
  },
  "PUT /api/v1/agents/{agent}/review/sample": {
    summary: "Keep a sample of an imported home, for reviews",
    access: "agent",
    body: HomeSample,
    response: Done,
  },
} satisfies Operations;
