import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { describeIssues, messageOf } from "../../schema/errors";
import { Slug } from "../../schema/fields";
import type { AgentOptions } from "../agent-command";
import { connect } from "../connect";
import { print, warn } from "../terminal";
import { hookCommand } from "./command-line";
import { forgetConnection, saveConnection } from "./connection";
import { withOurHooks, withoutOurHooks } from "./settings-file";

export type SettingsChoice = { project?: boolean; settings?: string; dataDir?: string };
export type InstallOptions = AgentOptions & SettingsChoice;

const CHECK_MS = 3000;

function settingsFile({ project, settings }: SettingsChoice): string {
  if (settings) return resolve(settings);
  if (project) return resolve(".claude", "settings.local.json");
  return join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json");
}

/** Each settings file has a saved connection of its own, so that uninstalling takes its token away and no other. */
function connectionName(file: string): string {
  return createHash("sha256").update(file).digest("hex").slice(0, 12);
}

/** Tells whether the file changed. It is written in place, since it is often a link into the user's dotfiles. */
function revise(file: string, change: (text: string) => string): boolean {
  const before = (existsSync(file) && readFileSync(file, "utf8").trim()) || "{}";
  let after: string;
  try {
    after = change(before);
  } catch (error) {
    throw new Error(`${file} was left as it is, because it cannot be read as settings: ${messageOf(error)}.`);
  }
  if (after === before) return false;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, `${after}\n`, { flush: true });
  return true;
}

export async function installHooks(options: InstallOptions): Promise<void> {
  const { agent, dataDir } = options;
  const { error } = Slug.safeParse(agent);
  if (error) throw new Error(`--agent ${describeIssues(error)}.`);
  const request = connect(options);
  const file = settingsFile(options);
  const command = hookCommand({ agent, connection: saveConnection(connectionName(file), dataDir) });
  revise(file, (text) => withOurHooks(text, command));
  print(`Installed the hooks for ${agent} in ${file}. They apply from the next session.`);

  await request("GET /api/v1/agents/{agent}", { agent, signal: AbortSignal.timeout(CHECK_MS) }).then(
    ({ rules }) =>
      print(
        rules.mode === "enforce"
          ? "Its gate is enforced: tools wait for a claim."
          : `Its gate is set to ${rules.mode}, so no tool is blocked.`,
      ),
    (failure: unknown) => warn(`Until this is mended they only warn: ${messageOf(failure)}`),
  );
}

export function uninstallHooks(choice: SettingsChoice): void {
  const file = settingsFile(choice);
  print(revise(file, withoutOurHooks) ? `Removed the hooks from ${file}.` : `${file} holds no hooks of ours.`);
  forgetConnection(connectionName(file), choice.dataDir);
}
