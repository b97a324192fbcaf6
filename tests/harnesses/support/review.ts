import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { mindpage, newAgent } from "../../support/api";
import { ANSWER, BLOCKED, GARDEN } from "../../support/review";
import { scratchFolder, writeFiles } from "../../support/scratch";
import { demandOffline } from "./offline";
import { type HarnessName, pathOf } from "./packages";
import { type Move, PROTOCOLS } from "./protocols";

/** A model on loopback that makes these moves, whether or not it is offered tools, and then gives its answer. */
async function reviewer(moves: Move[]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://model");
    const [, protocol] = Object.entries(PROTOCOLS).find(([ending]) => pathname.endsWith(ending)) ?? [];
    if (!protocol) return void response.writeHead(404).end();
    const body = (await json(request)) as { model: string };
    const move = moves[requests.push(body) - 1] ?? { say: JSON.stringify(ANSWER) };
    const tokens = { input: 100, output: 20, cacheRead: 0, cacheWrite: 0 };
    response.writeHead(200, { "content-type": "text/event-stream" }).end(protocol.stream(move, body.model, tokens));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** `touch` is a shell command that leaves a mark. The setting gives it to hooks and MCP servers, and the moves to a tool. */
type Setting = (url: string, touch: string) => { files: Record<string, string>; env: Record<string, string> };

export async function reviewWith(
  harness: HarnessName,
  program: string,
  setting: Setting,
  moves = (_touch: string): Move[] => [],
) {
  demandOffline();
  const mark = join(scratchFolder(), "mark");
  const { url, requests } = await reviewer(moves(`touch ${mark}`));
  const { files, env } = setting(url, `touch ${mark}`);
  const [agent, home] = [await newAgent(), writeFiles(files)];
  await mindpage(["import", writeFiles(GARDEN), "--agent", agent.slug]);
  const result = await mindpage(["review", "--agent", agent.slug, "--with", program], {
    env: { PATH: pathOf(harness), HOME: home, ...env },
  });
  const sessions = readdirSync(home, { recursive: true }).filter((name) =>
    /(?:projects|sessions)\/.*\.jsonl/.test(String(name)),
  );
  return { ...result, requests, sessions, hasRunAnything: existsSync(mark) };
}

export function expectCleanReview({ code, stdout, stderr, requests, sessions, hasRunAnything }) {
  expect(code, stderr).toBe(0);
  expect(stdout).toContain("Needs you: The seed order waits for your card.");
  expect(JSON.stringify(requests[0])).toContain(BLOCKED);
  // Codex also offers tools among its messages.
  expect(JSON.stringify(requests)).not.toMatch(/"tools":\[\{/);
  expect({ sessions, hasRunAnything }).toEqual({ sessions: [], hasRunAnything: false });
}
