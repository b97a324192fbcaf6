const SUMMARY_LENGTH = 200;
/** Enough to fill a summary after spaces and secrets are gone. */
const SCANNED_LENGTH = 2000;
const REMOVED = "[removed]";

const BRIEFING = /\[mindpage briefing\][\s\S]*?(?:\[\/mindpage briefing\]|$)/g;

/** Each pattern's first group, if it has one, is kept. */
const SECRETS = [
  /()-----BEGIN [A-Z ]*PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]*-----|$)/g,
  /(:\/\/)[^\s/@:]*:[^\s/@]+(?=@)/g,
  /\b((?:Bearer|Basic) +)(?=[a-z]*[\d_.=+/-]|[a-z]+[A-Z])[\w.~+/=-]{12,}/g,
  /((?:api[_ -]?key|access[_-]?key|token|secret|passw(?:or)?d)["']?(?: ?= ?|: ?(?=["']|\S*\d)))(?:"[^"]*"|'[^']*'|\S+)/gi,
  /()\b(?:sk|pk|rk|gh[pousr]|github_pat|glpat|xox[a-z]|npm|hf)[_-](?=[\w-]*[\dA-Z])[\w-]{12,}/g,
  /()\b(?:AKIA|ASIA)[A-Z\d]{16}\b/g,
  /()\beyJ[\w-]{8,}\.[\w.-]+/g,
];

const LONG_WORD = /[\w+=-]{24,}/g;

/** Long names made of words, such as a branch or a test, have no long unbroken run that mixes letters and digits. */
function isTokenShaped(word: string): boolean {
  const isMixed = (run: string): boolean => /\d/.test(run) && /[a-z]/i.test(run);
  return word.split(/[_-]/).some((run) => run.length >= 12 && isMixed(run));
}

export function withoutSecrets(text: string): string {
  const named = SECRETS.reduce((rest, secret) => rest.replace(secret, `$1${REMOVED}`), text);
  return named.replace(LONG_WORD, (word) => (isTokenShaped(word) ? REMOVED : word));
}

/** Our own briefing comes back inside prompts, and is nobody's words. */
export function withoutBriefing(text: string): string {
  return text.replace(BRIEFING, "").trim();
}

/** Cuts to a length as the API counts it, in UTF-16 units. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/\s*\p{Surrogate}?$/u, "")}…`;
}

/** The one short line that is kept of a longer text. */
export function summarise(text: string): string | undefined {
  const opening = withoutBriefing(text).slice(0, SCANNED_LENGTH);
  return clip(withoutSecrets(opening).replace(/\s+/g, " "), SUMMARY_LENGTH) || undefined;
}
