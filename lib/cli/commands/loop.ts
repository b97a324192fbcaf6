import { Argument, Command, Option } from "commander";
import { agentCommand, loopCommand } from "../agent-command";
import type { HarnessName } from "../hooks/install";
import type { InstallOptions, SettingsChoice } from "../hooks/installer";
import type { RunOptions } from "../loop/run";
import type { BriefingOptions, ClaimOptions, WakeOptions } from "../loop/wake";

function withBriefingOptions(command: Command): Command {
  return command
    .option("--person <id>", "add the notes on this person")
    .option("--figures", "give counts and shares, where there would be words alone");
}

function withClaimOptions(command: Command): Command {
  return command
    .option("--id <id>", "the session's id; the same claim again gets the same answer")
    .option("--trigger <motive>", "why it begins: curiosity, rotation, or request if a person asked")
    .option("--wake <mechanism>", "what woke the agent: cron, heartbeat, user…")
    .option("--project <name>", "what it works on")
    .option("--job <name>", "the scheduled job that it is one of");
}

function briefingCommand(): Command {
  return withBriefingOptions(loopCommand("briefing", "print what the agent should know at the start of a session"))
    .option("--session <id>", "the session that it is for, which lessons on trial need")
    .option("--project <name>", "where it works, for lessons that apply only there")
    .option("--job <name>", "the same for a scheduled job")
    .option("--json", "print the API's answer")
    .action(async (options: BriefingOptions) => (await import("../loop/wake")).printBriefing(options));
}

function claimCommand(): Command {
  return withClaimOptions(loopCommand("claim", "ask to begin a session; exits with 1 if that is refused"))
    .argument("[type]", "the activity")
    .option("--type <type>", "the same, as an option")
    .option("--json", "print the answer as JSON")
    .addOption(new Option("--connection <file>", "the server that `hooks install` saved").hideHelp())
    .action(async (type: string | undefined, options: ClaimOptions) => {
      process.exitCode = await (await import("../loop/wake")).printClaim({ ...options, type: type ?? options.type });
    });
}

function runCommand(): Command {
  const command = loopCommand(
    "run",
    "claim an allowed activity, run a command with its briefing, and record the outcome",
  );
  return withBriefingOptions(withClaimOptions(command))
    .usage("--agent <slug> [options] -- <command...>")
    .argument("<command...>", "gets the briefing on stdin and in MINDPAGE_BRIEFING")
    .option("--type <type>", "the activity to ask for first; by default, the most needed")
    .option("--anyway", "if no session can be claimed, run the command unrecorded")
    .action(async (words: string[], options: RunOptions) => {
      process.exitCode = await (await import("../loop/run")).runWake(words, options);
    });
}

function reflectCommand(): Command {
  return agentCommand("reflect", "write a new self-model from the evidence, if there is anything new")
    .option("--json", "print the API's answer")
    .action(async (options: WakeOptions) => (await import("../loop/wake")).printReflection(options));
}

function withSettingsChoice(command: Command): Command {
  const harnesses: HarnessName[] = ["claude-code", "codex", "openclaw"];
  return command
    .addArgument(new Argument("[harness]", "the program that runs the agent").choices(harnesses).default(harnesses[0]))
    .option("--project", "use the settings of the project in this folder, not the user's")
    .addOption(new Option("--settings <file>", "use this settings file").conflicts("project"));
}

/** For the OpenClaw plugin, which reads its store in another process. */
function wakeIdCommand(): Command {
  return new Command("wake-id")
    .arguments("<store> <session>")
    .option("--next-chat")
    .action(async (store: string, session: string, options: { nextChat?: boolean }) => {
      console.log(await (await import("../openclaw/wake-id")).wakeIdIn(store, session, options));
    });
}

/** For the hooks, which are kept too small to read a transcript. */
function sessionsInCommand(): Command {
  return new Command("sessions-in")
    .arguments("<transcript> <harness>")
    .action(async (transcript: string, harness: string) => {
      console.log(JSON.stringify(await (await import("../hooks/conversation")).sessionsIn(transcript, harness)));
    });
}

function hooksCommand(): Command {
  const install = withSettingsChoice(
    loopCommand("install", "add the hooks, which import each session and give it its lessons"),
  )
    .option("--openclaw-agent <id>", "which of OpenClaw's agents this is; by default, main")
    .action(async (harness: HarnessName, options: InstallOptions) =>
      (await import("../hooks/install")).installHooks(harness, options),
    );
  const uninstall = withSettingsChoice(new Command("uninstall").description("remove them again"))
    .option("--agent <slug>", "accepted as for install; a settings file holds one agent's hooks")
    .option("--data-dir <dir>", "the data folder that install was given")
    .action(async (harness: HarnessName, options: SettingsChoice) =>
      (await import("../hooks/install")).uninstallHooks(harness, options),
    );
  return new Command("hooks")
    .description("connect Claude Code, Codex or OpenClaw")
    .addCommand(install)
    .addCommand(uninstall)
    .addCommand(wakeIdCommand(), { hidden: true })
    .addCommand(sessionsInCommand(), { hidden: true });
}

export function loopCommands(): Command[] {
  return [briefingCommand(), claimCommand(), runCommand(), reflectCommand(), hooksCommand()];
}
