import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { LAUNCHD_LABEL, launchdPlist, type Program, systemdUnit } from "./units";

export type Manager = {
  file: string;
  unitFor(program: Program): string;
  /** Starts what the file now says, in place of what it said before. */
  start(): void;
  stop(): void;
  /** After its file is gone. */
  forget?(): void;
  notes: string[];
};

function run(program: string, ...words: string[]): void {
  const { status, stderr, error } = spawnSync(program, words, { encoding: "utf8" });
  if (error) throw new Error(`${program} could not be run (${(error as NodeJS.ErrnoException).code})`);
  if (status !== 0) throw new Error(`\`${[program, ...words].join(" ")}\` failed: ${stderr.trim()}`);
}

function systemd(): Manager {
  const unit = "mindpage.service";
  const systemctl = (...words: string[]): void => run("systemctl", "--user", ...words);
  return {
    file: join(process.env.XDG_CONFIG_HOME || join(homedir(), ".config"), "systemd", "user", unit),
    unitFor: systemdUnit,
    start() {
      systemctl("daemon-reload");
      systemctl("enable", unit);
      systemctl("restart", unit);
    },
    stop: () => systemctl("disable", "--now", unit),
    forget: () => systemctl("daemon-reload"),
    notes: [
      "Its log: journalctl --user -u mindpage",
      "To run it from boot, and after you log out: loginctl enable-linger",
    ],
  };
}

function launchd(): Manager {
  const domain = `gui/${process.getuid?.()}`;
  const file = join(homedir(), "Library", "LaunchAgents", `${LAUNCHD_LABEL}.plist`);
  const logFile = join(homedir(), "Library", "Logs", "mindpage.log");
  // Unlike `bootout`, this waits until it has ended, and is no failure if it is not loaded.
  const stop = (): void => void spawnSync("launchctl", ["unload", file]);
  return {
    file,
    unitFor: (program) => launchdPlist(program, logFile),
    start() {
      stop();
      run("launchctl", "bootstrap", domain, file);
    },
    stop,
    notes: [`Its log: ${logFile}`],
  };
}

export function serviceManager(): Manager {
  return process.platform === "darwin" ? launchd() : systemd();
}
