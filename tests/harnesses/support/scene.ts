import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { TOKEN_KINDS } from "@/lib/schema/usage/terms";
import { url } from "../../support/api";
import { CLI } from "../../support/cli";
import { gatedAgent } from "../../support/clients";
import { routeFiles } from "../../support/routes";
import { ROOT, scratchFolder, writeFiles } from "../../support/scratch";
import { demandOffline } from "./offline";
import { type HarnessName, pathOf } from "./packages";

export const OTLP_DOCS = readFileSync(join(ROOT, "docs/otlp.md"), "utf8");

const MINDPAGE = [process.execPath, CLI];

type Setting = { files?: Record<string, string | object>; env?: Record<string, string>; isGated?: boolean };

/** A new agent, by default under an enforced gate, and a scratch home with a project, in which to run a harness. */
export async function sceneFor(harness: HarnessName, { files = {}, env = {}, isGated = true }: Setting) {
  demandOffline();
  const { agent, own } = await gatedAgent(isGated ? {} : { activityTypes: [], rules: { mode: "watch" } });
  // A route is compiled when it is first loaded, which can take longer than a hook waits.
  await Promise.all(
    routeFiles
      .filter(({ path }) => /health|briefing|claims|mcp|v1\/(?:traces|logs)/.test(path))
      .map(({ load }) => load()),
  );
  const home = scratchFolder();
  const project = join(home, "garden");
  mkdirSync(project);
  const write = (named: Setting["files"]) => {
    for (const [name, content] of Object.entries(named))
      writeFiles({ [name]: typeof content === "string" ? content : JSON.stringify(content) }, home);
  };
  write(files);

  function start([program, ...args]: string[], more = {}) {
    const child = spawn(program, args, {
      cwd: project,
      env: { PATH: pathOf(harness), HOME: home, TMPDIR: scratchFolder(), ...env, ...more },
      stdio: ["ignore", "pipe", "pipe"],
    });
    onTestFinished(() => void child.kill());
    let output = "";
    for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
    return { child, output: () => output };
  }

  /** Gives the output of a command that has to succeed. */
  async function run(command: string[], more = {}) {
    const { child, output } = start(command, more);
    const [code] = await once(child, "close");
    expect(code, output()).toBe(0);
    return output();
  }

  /** Only these commands are told of the server. A harness has to find it by what they saved. */
  const mindpage = (command: string, ...args: string[]) =>
    run([...MINDPAGE, ...command.split(" "), "--agent", agent.slug, ...args], {
      MINDPAGE_URL: url,
      MINDPAGE_TOKEN: own.key,
    });

  const sessions = async () => (await agent.call("GET …/sessions", { query: { show: "all" } })).rows.reverse();

  /** Each call as "skill outcome", the oldest first. */
  async function attempts(sessionId?: string) {
    const { rows } = await agent.call("GET …/attempts", { query: { sessionId, show: "all" } });
    return rows.reverse().map(({ skill, outcome }) => `${skill.key} ${outcome}`);
  }

  async function tokens() {
    const { usage } = await agent.mind();
    return Object.fromEntries(TOKEN_KINDS.map((kind) => [kind, usage[kind]]));
  }

  /** The variables that the docs give for sending traces. */
  const tracing = Object.fromEntries(
    Array.from(OTLP_DOCS.matchAll(/^export (\w+)="?(.*?)"?$/gm), ([, name, value]) => [
      name,
      value.replace("http://127.0.0.1:4747", url).replace("$MINDPAGE_TOKEN", own.key),
    ]),
  );

  return { agent, tokens, tracing, key: own.key, home, project, write, start, run, mindpage, sessions, attempts };
}

/** Nothing listens here, since the tests have a network to themselves. */
export const SERVER_AWAY = { MINDPAGE_URL: "http://127.0.0.1:4747" };
