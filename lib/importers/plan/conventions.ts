// What names usually mean in an agent's repository or workspace. `name` is a path within it.
import { stampOfPath } from "../journal/stamps";

const within = (folders: string): RegExp => new RegExp(`(?:^|/)(?:${folders})/`, "i");
const called = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})$`, "i");
const worded = (words: string): RegExp => new RegExp(`(?:^|[/._ -])(?:${words})(?:[._ -][^/]*)?$`, "i");

export const MARKDOWN = /\.(?:md|markdown|mdx)$/i;
export const TEXT_FILE = /\.(?:md|markdown|mdx|txt|text|log|out|html?|org|rst)$/i;
export const YAML_FILE = /\.ya?ml$/i;
export const LOG_FILE = /\.(?:jsonl|ndjson|json|csv|tsv|pb)$|\.jsonl\.(?:reset|deleted)\./i;
export const RUNS_DATABASE = called("(?:\\w+[_-])?(?:executions|runs)\\.(?:db|sqlite3?)");
export const SKILL_FILE = called("skill\\.md");

export const DEPENDENCIES =
  /^(?:node_modules|bower_components|site-packages|\.venv|__pycache__|\.next|\.npm|\.tox|\.\w+_cache)$/;
/** A harness may name a project's folder so too, and these count only inside a home. */
export const NOT_ITS_OWN = within(
  "tests?|__tests__|testdata|[\\w-]*fixtures?|examples?|samples?|templates?|vendor|third_party|venv|target|dist",
);
export const SCRATCH = within("\\.?[\\w-]*caches?|\\.?(?:[\\w-]+-)?te?mp(?:-[\\w-]+)?|build|scratch|coverage");
export const BACKUP = within("[\\w.-]*backups?");
export const STATE = [
  within("\\.?states?|\\.?configs?|settings|\\.github|\\.vscode"),
  worded("states?|caches?|config|settings|manifest|lock|schema|package|tsconfig|queue|seen|index|registry"),
];

export const SECRETS = [
  within("\\.?secrets?|\\.?credentials?|\\.ssh|\\.aws|\\.gnupg|keys"),
  worded("secrets?|credentials?|creds|passwords?|cookies|wallets?|keystore|api[_-]?keys?|oauth"),
  called("\\.env(?:\\..*)?|(?:auth|tokens?|keys?)\\.json|auth-profiles\\.json"),
];
export const OWNER = [
  within("people|contacts|owner|personal|private|finances?|medical"),
  called(
    "(?:user|owner|human|operator|contacts|people|about[_-]me)(?:[._-](?:profile|preferences|prefs|notes|info))?\\.\\w+",
  ),
  /(?:^|\/)memor(?:y|ies)\/(?:.*\/)?(?:user|owner)[_-][^/]*\.md$/i,
];

/** These show that a folder is a place to live in, where most files are no logs. */
export const SIGN_OF_A_HOME = called(
  "\\.git|\\.gitignore|(?:agents|claude|soul|identity|memory|skill|journal)\\.md|package\\.json|pyproject\\.toml|cargo\\.toml|go\\.mod|gptme\\.toml",
);

/** These are an agent's own, and a folder that has one is where an agent lives. */
export const SIGN_OF_A_SELF = called("(?:soul|identity|memory)\\.md");
export const SIGN_OF_AN_AGENT = called(
  "(?:soul|identity|memory|agents?|claude|gemini|prompt|heartbeat)\\.md|\\.(?:claude|codex|cursor)",
);

/** A folder with a licence and a package of its own is another project, such as a copy of the harness. */
export function isAnotherProject(names: string[]): boolean {
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  const isOwn = has(SIGN_OF_A_SELF) || has(/^(?:skill\.md|memory|journals?(?:\.md)?)$/i);
  return has(/^licen[cs]e/i) && has(/^(?:package\.json|pyproject\.toml|cargo\.toml|go\.mod|setup\.py)$/i) && !isOwn;
}

const JOURNAL_FOLDER =
  /^(?:memory|memories|journals?|diary|diaries|logs?|daily|daily[_-]?(?:notes|logs?)|dreams?|dreaming|light|deep|rem|reflections?|sessions?)$/i;
const JOURNAL_NAME = worded("journals?|diary|dreams?|worklog|devlog|reflections?|learnings|lessons");
export const LOG_NAME = worded(
  "journals?|diary|(?:work|dev|b)?logs?|logbook|progress|history|activity|heartbeats?|sessions|runs",
);
/** Their dates are those of releases, plans and examples. */
export const NO_HISTORY = worded(
  "readme|license|contributing|roadmap|deadlines|calendar|schedule|timeline|template|index|sitemap|requirements",
);
/** It shows that a session began, and its words are not the agent's. */
export const SAVED_PROMPT = called("prompts?[\\d_-]{7,}[^/]*");
/** So far down, a log is that of a program which the agent works on. */
export const DEEP_LOG = /^(?:[^/]+\/){3,}[^/]+\.log$/i;
/** A file for each run, named by the run's id or number. */
export const RUN_OUTPUT =
  /(?:^|\/)[\w.-]*(?:logs?|runs?|outputs?|sessions?)\/(?:[^/]+\/)?[^/]*?(?:\d{3}|(?=[a-f]*\d)[\da-f]{8})[^/]*\.(?:txt|log|out|md)$/i;
export const DREAMS = /(?:^|\/)(?:dreaming\/|\.?dreams?(?:\/|[^/]*$))/i;

/** Whether the folder that a file lies in, dated and archive folders apart, is named as a journal's is. */
export function isInJournal(path: string): boolean {
  const folder =
    path
      .split("/")
      .slice(0, -1)
      .findLast((name) => !/^\d|^archived?s?$|^old$/i.test(name)) ?? "";
  return JOURNAL_FOLDER.test(folder) || /journal|diary|^(?:notes|entries|\w+[_-](?:logs|notes))$/i.test(folder);
}

/** Whether a file's own name says that it is written session by session. A date says so too. */
export function isNamedAsJournal(path: string): boolean {
  return LOG_NAME.test(path) || /\d{3}[^/]*$/.test(path);
}

/** `path` begins with the imported folder's own name, which may be the journal's. */
export function journalShapeOf(path: string): "dated-file" | "headings" | undefined {
  const names = path.split("/");
  const folders = names.slice(0, -1).filter((folder) => !/^[\d_-]+$|^archived?$/i.test(folder));
  // Deeper down, a folder of that name holds a project's logs, or digests that the agent wrote for its owner.
  const isNearTheTop =
    folders.slice(2).every((folder) => JOURNAL_FOLDER.test(folder)) && JOURNAL_FOLDER.test(folders.at(-1) ?? "");
  if (stampOfPath(path)) return isNearTheTop || folders.length <= 1 ? "dated-file" : undefined;
  const isInOwnFolder = isNearTheTop && !/^memor/i.test(folders.at(-1) ?? "");
  return JOURNAL_NAME.test(path) || isInOwnFolder ? "headings" : undefined;
}

const STANDING_NAME = /^[^/]+\/(?!docs?\/)(?:[^/]+\/)?(?:memory|identity|soul|personality)\.md$/i;
const STANDING_FOLDER = /(?:^|\/)(?:memor(?:y|ies)\/(?:topics\/)?|(?:knowledge|lessons)\/(?:[^/]+\/)?)[^/]+$/i;

export function isStandingMemory(path: string): boolean {
  return STANDING_NAME.test(path) || (STANDING_FOLDER.test(path) && !called("readme\\.md|.*template.*").test(path));
}

export const OUTCOME_FILE = called("(?:outcome|result|summary|session|run|meta|metadata|status)\\.json");
export const THOUGHTS_FILE = worded(
  "learnings?|lessons|reflections?|insights|thoughts|journal|diary|memory/(?:history|episodes)",
);
export const SESSIONS_FILE = worded(
  "sessions?|runs?|wakes?|cycles?|ticks|heartbeats?|activity|outcomes|iterations?|episodes|executions",
);
/** With one of these in its path, a table needs only a time and an outcome. */
export const HISTORY_PATH = /(?:^|[/._ -])(?:runs?|sessions?|cycles?|iterations?|journal|history|logs?|cron)[/._ -]/i;

export function isPrivatePath(path: string): boolean {
  return isAny(SECRETS, path) || isAny(OWNER, path);
}

export function isAny(patterns: RegExp[], name: string): boolean {
  return patterns.some((pattern) => pattern.test(name));
}
