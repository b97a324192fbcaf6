import { withoutSecrets } from "../privacy";

const SCANNED_LENGTH = 1000;
const TOKENS = /#.*|[;&|\n(){}]|(?:"[^"]*"|'[^']*'|\$\([^)]*\)|\$\{[^}]*\}|\\[\s\S]|[^\s;&|(){}])+/g;
const SEPARATOR = /^[;&|\n(){}]$/;
const PROGRAM_NAME = /^[a-z_][\w.+-]{0,39}$/i;
const ASSIGNMENT_OR_OPTION = /^(?:\w+=|[-#\\!\d])/;

/** Words that come before the program of the same command. */
const WRAPPERS = new Set(["sudo", "env", "time", "timeout", "nohup", "exec", "command", "if", "while", "do", "then"]);
/** Commands that only prepare for the next one. */
const PREPARATIONS = new Set(["cd", "pushd", "export", "set", "source", ".", "for", "[", "[["]);
const SHELL = /(?:^|\/)(?:ba|z|da)?sh$/;

function programOfScript(script: string): string | undefined {
  let preparation: string | undefined;
  let isPreparing = false;
  for (const [token] of script.slice(0, SCANNED_LENGTH).matchAll(TOKENS)) {
    if (SEPARATOR.test(token)) isPreparing = false;
    else if (isPreparing || WRAPPERS.has(token) || ASSIGNMENT_OR_OPTION.test(token)) continue;
    else if (!PREPARATIONS.has(token)) return token.replace(/["']/g, "").split("/").at(-1);
    else {
      preparation ??= token;
      isPreparing = true;
    }
  }
  return preparation;
}

/** The program that a shell call runs: `go` for `cd core && CGO_ENABLED=0 go test`. Nothing else of the call is kept. */
export function programOf(command: unknown): string | undefined {
  if (Array.isArray(command)) {
    const [program, option, script] = command;
    const wrapsScript = typeof program === "string" && SHELL.test(program) && ["-c", "-lc"].includes(option);
    return programOf(wrapsScript ? script : program);
  }
  const program = typeof command === "string" ? programOfScript(command) : undefined;
  return program && PROGRAM_NAME.test(program) && withoutSecrets(program) === program ? program : undefined;
}
