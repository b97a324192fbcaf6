import { setTimeout } from "node:timers/promises";
import { confirm } from "@clack/prompts";
import type { Requester } from "../../client/request";
import { configuredModel } from "../../models/endpoint";
import type { LanguageModel } from "../../models/model";
import { asOneText, commandModel, harnessModel } from "../../models/programs";
import { askForReview, messagesOf } from "../../models/review";
import type { ReviewState } from "../../schema/review/review";
import { HARNESSES, REVIEWERS } from "../../schema/review/terms";
import type { AgentOptions } from "../agent-command";
import { connect, findServer, hasStandIn } from "../connect";
import { commandAsTyped, print, printJson, warn } from "../terminal";
import { noticeLines, reviewLines } from "./lines";

export type ReviewOptions = AgentOptions & {
  with?: string;
  context?: string;
  dryRun?: boolean;
  yes?: boolean;
  weekly?: boolean;
  json?: boolean;
};

const POLL_MS = 500;
const NO_MODEL =
  "Say which model: --with claude, --with codex or --with COMMAND. Or set MINDPAGE_MODEL_URL and MINDPAGE_MODEL.";

/** Null leaves it to the server's endpoint. */
function modelHere(named: string | undefined): LanguageModel | null {
  if (named === undefined || named === "endpoint") return configuredModel();
  const harness = HARNESSES.find((name) => name === named);
  return harness ? harnessModel(harness) : commandModel(named);
}

async function reviewOnServer(request: Requester, agent: string, context?: number): Promise<ReviewState> {
  let state = await request("POST /api/v1/agents/{agent}/review/run", { agent, body: { with: "endpoint", context } });
  const { runningSince } = state;
  while (state.runningSince) {
    await setTimeout(POLL_MS);
    state = await request("GET /api/v1/agents/{agent}/review", { agent });
  }
  if (state.failure) throw new Error(state.failure);
  if (runningSince && (state.review?.at ?? "") < runningSince) throw new Error("The review was stopped.");
  return state;
}

export async function runReview(options: ReviewOptions): Promise<void> {
  const { agent, weekly } = options;
  const request = connect(options);
  const repeatWith = REVIEWERS.find((name) => name === (options.with ?? "endpoint"));
  if (weekly && !repeatWith)
    throw new Error("The server runs no command of yours. For a weekly review with one, put this line in cron.");
  if (weekly === false && !options.dryRun) {
    await request("PUT /api/v1/agents/{agent}/review/weekly", { agent, body: { with: null } });
    return print("It is no longer reviewed weekly.");
  }

  const model = modelHere(options.with);
  const before = await request("GET /api/v1/agents/{agent}/review", { agent });
  const recipient = (model ?? before.reviewers.find(({ name }) => name === "endpoint"))?.recipient;
  if (!recipient && !options.dryRun) throw new Error(NO_MODEL);
  const context = options.context === undefined ? model?.context : Number(options.context);
  const query = { context, with: model ? undefined : ("endpoint" as const) };
  const sent = await request("GET /api/v1/agents/{agent}/review/request", { agent, query });
  const notice = noticeLines(sent, recipient ?? "the model that you name");
  if (options.dryRun) {
    if (options.json) printJson(sent);
    else print(...asOneText(messagesOf(sent)).trimEnd().replaceAll("\t", " ").split("\n"));
    return warn(...notice, "Nothing was sent.");
  }

  // A script that names a model has said what it wants.
  const isFirst = !before.review || (model !== null && before.review.model !== model.name);
  warn(...(isFirst ? [...notice, "--dry-run prints it all."] : notice.slice(0, 1)));
  if (
    isFirst &&
    process.stdin.isTTY &&
    !options.yes &&
    (await confirm({ message: "Send it?", output: process.stderr })) !== true
  )
    return warn("Nothing was sent.");
  if (weekly) await request("PUT /api/v1/agents/{agent}/review/weekly", { agent, body: { with: repeatWith ?? null } });
  warn("Waiting for its answer…");
  const state = model
    ? await request("POST /api/v1/agents/{agent}/review", {
        agent,
        body: { model: model.name, answer: await askForReview(model, sent) },
      })
    : await reviewOnServer(request, agent, context);
  if (options.json) return printJson(state);
  const page = new URL(`/agents/${agent}/review`, findServer(options).url);
  print(
    ...(state.review ? reviewLines(state.review) : []),
    ...(weekly
      ? ["", `It will be repeated weekly while the server runs. To end that: ${commandAsTyped()} review --no-weekly`]
      : []),
    "",
    hasStandIn()
      ? `To see it and accept its rules, start the server: ${commandAsTyped()} serve`
      : `See it, and accept its rules, at ${page}`,
  );
}
