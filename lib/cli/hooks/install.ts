import { describeIssues, messageOf } from "../../schema/errors";
import { Slug } from "../../schema/fields";
import type { Briefing } from "../../schema/gate/claims";
import { connect } from "../connect";
import { openClawPlugin } from "../openclaw/installer";
import { print, warn } from "../terminal";
import type { InstallOptions, SettingsChoice } from "./installer";
import { claudeCodeHooks, codexHooks } from "./settings-hooks";

const INSTALLERS = { "claude-code": claudeCodeHooks, codex: codexHooks, openclaw: openClawPlugin };
const CHECK_MS = 3000;

export type HarnessName = keyof typeof INSTALLERS;

function steeringInWords({ mode, steered }: Briefing): string {
  if (mode === "enforce") return "Its gate is enforced: tools wait for a claim.";
  return steered
    ? `Each session is asked to claim an activity. Its gate is set to ${mode}, so no tool is blocked.`
    : "Each session is imported, and is told only its lessons and notes. To steer what it does, set targets or rules on its page.";
}

export async function installHooks(harness: HarnessName, options: InstallOptions): Promise<void> {
  const { agent } = options;
  const { error } = Slug.safeParse(agent);
  if (error) throw new Error(`--agent ${describeIssues(error)}.`);
  const request = connect(options);
  INSTALLERS[harness].install(options);

  const signal = AbortSignal.timeout(CHECK_MS);
  await request("GET /api/v1/agents/{agent}/briefing", { agent, query: { quiet: true }, signal }).then(
    (briefing) => print(steeringInWords(briefing)),
    (failure: unknown) => warn(`Until this is mended they only warn: ${messageOf(failure)}`),
  );
}

export function uninstallHooks(harness: HarnessName, choice: SettingsChoice): void {
  INSTALLERS[harness].uninstall(choice);
}
