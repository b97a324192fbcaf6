// Which tables are logs of work. Any list of things with dates reads as sessions, so a table must show more than that.
import { greatest, groups, sum } from "d3-array";
import { formatNamed } from "../formats";
import { isWitness } from "../history/format";
import { rowsAs } from "../history/rows";
import type { Layout } from "../layout";
import { ACTIVITY, JOB, THOUGHT, TOOL } from "../table/columns";
import { HISTORY_PATH, isAny, SCRATCH, SESSIONS_FILE, STATE, THOUGHTS_FILE } from "./conventions";
import type { TableFacts } from "./inspect";
import { type Candidate, type FileVerdict, type Taken, takeAs } from "./verdict";

export type Table = Candidate & { format: string; table: TableFacts };

/** `toldBy` names what already tells of the sessions here, and `imported` are the tables that were taken before. */
export type Surroundings = {
  isHome: boolean;
  toldBy?: string;
  imported: Set<string>;
  isInSkill(name: string): boolean;
};

const NAMES_A_RUN = /^(?:session|run|cycle|wake|tick)(?:id|num|number|no)?$/;
const NO_LOG = "no sign of sessions, calls or thoughts";

export function isCallLog({ kind, fields }: TableFacts): boolean {
  return kind === "attempts" && TOOL.includes(fields.skill ?? "") && "at" in fields;
}

function showsSessions({ file, table: { fields, columns, isBurst } }: Table): boolean {
  const tellsOfWork = ["type", "outcome", "duration", "endedAt"].filter((field) => field in fields).length;
  return (
    ACTIVITY.includes(fields.type ?? "") ||
    "tasksAttempted" in fields ||
    ("type" in fields && "outputTokens" in fields) ||
    (tellsOfWork > 0 && SESSIONS_FILE.test(file.name)) ||
    ("outcome" in fields &&
      ((HISTORY_PATH.test(file.name) && !isBurst) || columns.some((column) => JOB.includes(column)))) ||
    (tellsOfWork > 1 && columns.some((column) => NAMES_A_RUN.test(column)))
  );
}

function showsItsKind(candidate: Table): boolean {
  const { table, file } = candidate;
  if (table.obstacle || table.isOneObject) return false;
  if (table.kind === "reflections")
    return table.columns.some((column) => THOUGHT.includes(column)) || THOUGHTS_FILE.test(file.name);
  return table.kind === "attempts" ? isCallLog(table) || showsSessions(candidate) : showsSessions(candidate);
}

function shapeOf({ table: { kind, fields } }: Table): string {
  return [kind, fields.startedAt, fields.type].join();
}

/** In a folder of nothing but logs, less is asked. One JSON object is a record only if others like it lie there. */
function passesAmongLogs(candidate: Table, all: Table[]): boolean {
  const { format, table, chosen } = candidate;
  if (chosen.as || chosen.map) return true;
  const telling =
    format === "json"
      ? ["type", "outcome", "text"]
      : ["type", "outcome", "text", "skill", "summary", "endedAt", "duration", "trigger", "model"];
  const isAlone =
    table.isOneObject &&
    all.length > 1 &&
    !all.some((other) => other !== candidate && shapeOf(other) === shapeOf(candidate));
  return !table.obstacle && !isAlone && telling.some((field) => field in table.fields);
}

function asSigns(candidate: Table): Taken {
  return takeAs(candidate, rowsAs("run", candidate.format as Layout));
}

/** One JSON object for each run, in a file or folder that is named by the run. */
function isOneOfManyRuns(candidate: Table, all: Table[]): boolean {
  const { file, table } = candidate;
  const isNamed = /\d{3}/.test(file.name.split("/").slice(-2).join());
  return (
    table.isOneObject &&
    !table.obstacle &&
    table.kind === "sessions" &&
    isNamed &&
    all.length > 2 &&
    showsSessions(candidate)
  );
}

function judge(candidate: Table, all: Table[], { isHome, toldBy, isInSkill }: Surroundings): FileVerdict {
  const { file, table, chosen, isAskedFor } = candidate;
  const take = takeAs(candidate, formatNamed(candidate.format));
  if (isAskedFor) return take;
  if (isAny([...STATE, SCRATCH], file.name)) return { file, reason: "state, cache or configuration" };
  if (isInSkill(file.name)) return { file, reason: "a skill's own data" };
  const holdsThoughts =
    THOUGHTS_FILE.test(file.name) &&
    !table.isOneObject &&
    table.columns.some((column) => /^(?:summary|text|content|title)$/.test(column));
  if (
    holdsThoughts &&
    table.kind === "sessions" &&
    !chosen.as &&
    !table.obstacle &&
    !ACTIVITY.includes(table.fields.type ?? "")
  )
    return takeAs(candidate, take.format, { as: "reflections" });
  const isCorrected =
    Object.values(chosen.map ?? {}).some(Boolean) && !table.isOneObject && candidate.format !== "json";
  const isLog = showsItsKind(candidate) || isCorrected || (!isHome && !toldBy && passesAmongLogs(candidate, all));
  if (!isLog && isOneOfManyRuns(candidate, all)) return asSigns(candidate);
  if (!isLog) return { file, reason: !isHome && table.obstacle ? table.obstacle : NO_LOG };
  if (!toldBy || take.rows === "reflections") return take;
  return take.rows === "sessions"
    ? { ...asSigns(candidate), isLoose: !isHome }
    : { file, reason: `may tell again what the ${toldBy} tell` };
}

/** A home often logs each run twice, as in a table of tokens and one of results. One kind gives the sessions, and the others join it. */
export function planTables(tables: Table[], surroundings: Surroundings): FileVerdict[] {
  const verdicts = new Map(tables.map((table) => [table, judge(table, tables, surroundings)]));
  const rivals = tables.filter((table) => {
    const verdict = verdicts.get(table);
    return (
      surroundings.isHome && verdict && "rows" in verdict && verdict.rows === "sessions" && !isWitness(verdict.format)
    );
  });
  const weightOf = (same: Table[]): number =>
    sum(same, ({ file, table, isAskedFor }) =>
      isAskedFor || surroundings.imported.has(file.path)
        ? 2 ** 60
        : "outputTokens" in table.fields
          ? 2 ** 40
          : file.size,
    );
  const kindOf = (table: Table): string =>
    `${shapeOf(table)} ${"outputTokens" in table.table.fields} ${"outcome" in table.table.fields}`;
  const [, winners = []] = greatest(groups(rivals, kindOf), ([, same]) => weightOf(same)) ?? [];
  for (const rival of rivals) {
    if (winners.includes(rival) || rival.isAskedFor) continue;
    verdicts.set(rival, asSigns(rival));
  }
  return Array.from(verdicts, ([{ format }, verdict]) =>
    surroundings.isHome && "rows" in verdict && verdict.rows === "reflections"
      ? { ...verdict, alsoAs: rowsAs("work", format as Layout) }
      : verdict,
  );
}
