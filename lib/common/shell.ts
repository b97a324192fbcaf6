/** One word of a shell command. */
export function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** What points a command at an agent. A data folder holds its server's address and token. */
export function agentFlags(agent: string, dataDir?: string): string {
  return ["--agent", agent, ...(dataDir ? ["--data-dir", dataDir] : [])].map(quoted).join(" ");
}

/** `command` is `mindpage` as it is typed. */
export function serveCommand(command: string, dataDir?: string): string {
  return `${command} serve${dataDir ? ` --data-dir ${quoted(dataDir)}` : ""}`;
}
