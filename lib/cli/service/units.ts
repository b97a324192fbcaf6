// The files with which systemd and launchd start a program at login, and keep it running.

export type Program = { command: string[]; env: Record<string, string> };

export const LAUNCHD_LABEL = "mindpage";
/** While another server has the database or the port, the service tries again this often. */
const RETRY_SECONDS = 30;

/** Within double quotes systemd reads C's escapes, and `%` begins a specifier. */
function inQuotes(word: string): string {
  return JSON.stringify(word).replaceAll("%", "%%");
}

export function systemdUnit({ command: [program = "", ...words], env }: Program): string {
  // It expands variables in the arguments, but not in the program's path.
  const start = [inQuotes(program), ...words.map((word) => inQuotes(word).replaceAll("$", "$$$$"))];
  return [
    "[Unit]",
    "Description=Mind page",
    "",
    "[Service]",
    `ExecStart=${start.join(" ")}`,
    ...Object.entries(env).map(([name, value]) => `Environment=${inQuotes(`${name}=${value}`)}`),
    "# It prints the sign-in link there, which is no text for a journal.",
    "StandardOutput=null",
    "StandardError=journal",
    "Restart=on-failure",
    `RestartSec=${RETRY_SECONDS}`,
    "# The server ends its requests first, and then its database.",
    "KillMode=mixed",
    "",
    "[Install]",
    "WantedBy=default.target",
  ].join("\n");
}

function element(tag: string, text: string): string {
  return `<${tag}>${text.replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`)}</${tag}>`;
}

export function launchdPlist({ command, env }: Program, logFile: string): string {
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<plist version="1.0">',
    "<dict>",
    `  <key>Label</key>${element("string", LAUNCHD_LABEL)}`,
    "  <key>ProgramArguments</key>",
    "  <array>",
    ...command.map((word) => `    ${element("string", word)}`),
    "  </array>",
    "  <key>EnvironmentVariables</key>",
    "  <dict>",
    ...Object.entries(env).map(([name, value]) => `    ${element("key", name)}${element("string", value)}`),
    "  </dict>",
    "  <key>RunAtLoad</key><true/>",
    "  <key>KeepAlive</key><dict><key>SuccessfulExit</key><false/></dict>",
    `  <key>ThrottleInterval</key><integer>${RETRY_SECONDS}</integer>`,
    `  <key>StandardErrorPath</key>${element("string", logFile)}`,
    "</dict>",
    "</plist>",
  ].join("\n");
}
