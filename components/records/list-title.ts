import { aFieldNoun, fieldNoun, recordNoun } from "@/lib/common/nouns";
import { counted, listed } from "@/lib/common/words";
import { CAUSE_LABELS } from "@/lib/schema/abilities/causes";
import type { NameKind } from "@/lib/schema/names/keys";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import { periodChoice } from "../mind/period-picker";
import { formatMoment } from "../ui/dates";

type Params = Record<string, string | undefined>;
export type Naming = { labelOf: (kind: NameKind, key: string) => string; zone: string };
type Wording = Record<string, (value: string, naming: Naming) => string | undefined>;

function oneOf(words: Record<string, string>): Wording[string] {
  return (value) => words[value];
}

function flag(words: string): Wording[string] {
  return oneOf({ true: words });
}

function moment(time: string, zone: string): string {
  return Number.isNaN(Date.parse(time)) ? time : formatMoment(time, /T/.test(time) ? zone : "UTC");
}

/** Every filter of each list, in the order in which a title reads them. */
const FILTERS: Record<RecordKind, Wording> = {
  sessions: {
    type: (key, { labelOf }) => `of ${labelOf("type", key)}`,
    types: (keys, { labelOf }) => `of ${listed(keys.split("\n").map((key) => labelOf("type", key)))}`,
    project: (project) => `on ${project}`,
    trigger: (key, { labelOf }) => `triggered by ${labelOf("trigger", key)}`,
    has: (tag) => `with ${aFieldNoun(tag)}`,
    missing: (tag) => `with no ${fieldNoun(tag)}`,
    outcome: oneOf({
      completed: "that were completed",
      partial: "that were partly done",
      failed: "that failed",
      idle: "with nothing to do",
    }),
    judged: flag("whose result is known"),
    steered: flag("that the gate steered"),
    emptyHanded: oneOf({ true: "that finished no task", false: "that may have finished a task" }),
    idle: oneOf({ true: "that were idle", false: "that were not idle" }),
    model: (model) => `on ${model}`,
    paid: flag("that used tokens"),
  },
  attempts: {
    ability: (key, { labelOf }) => `at ${labelOf("ability", key)}`,
    skill: (key, { labelOf }) => `with ${labelOf("skill", key)}`,
    program: (program) => `running ${program}`,
    noProgram: flag("running no program"),
    topic: (topic) => `on ${topic}`,
    sessionId: () => "in one session",
    outcome: oneOf({
      ok: "that worked",
      failed: "that failed",
      declined: "that were declined",
      unknown: "with no known outcome",
    }),
    judged: flag("that worked or failed"),
    tries: flag("each counted once with its retries"),
    repeated: flag("that kept repeating"),
    cause: (cause, naming) => `that failed with “${oneOf(CAUSE_LABELS)(cause, naming)}”`,
    missing: (name) => `that found ${name} missing`,
  },
  reflections: {
    repeatOf: () => "of one thought",
    wish: (key, { labelOf }) => `wishing for ${labelOf("wish", key)}`,
    promise: (topic) => `looking ahead to “${topic}”`,
    sessionId: () => "in one session",
    folded: oneOf({ true: "without repeats", false: "with their repeats" }),
  },
};

const OF_ANY_LIST: Wording = {
  search: (words) => `matching “${words}”`,
  finding: () => "behind a finding",
  importId: () => "from one import",
};

/** These follow a comma. */
const EXTENT: Wording = {
  show: oneOf({ excluded: "set aside", all: "counted or not" }),
  period: (name) =>
    name === "all" ? undefined : periodChoice(name).label.replace(/^\p{L}/u, (first) => first.toLowerCase()),
  from: (time, { zone }) => `from ${moment(time, zone)}`,
  to: (time, { zone }) => `until ${moment(time, zone)}`,
};

export type Phrase = { name: string; text: string };

function phrasesIn(wording: Wording, params: Params, naming: Naming): Phrase[] {
  return Object.entries(wording).flatMap(([name, say]) => {
    const text = params[name] && say(params[name], naming);
    return text ? { name, text } : [];
  });
}

/** The parameters of an address that narrow a list. A filter gets to the server only by having words here. */
export function filterNames(kind: RecordKind): string[] {
  return Object.keys({ ...FILTERS[kind], ...OF_ANY_LIST, ...EXTENT });
}

export function phrasesOf(kind: RecordKind, params: Params, naming: Naming): Phrase[] {
  return phrasesIn({ ...FILTERS[kind], ...OF_ANY_LIST, ...EXTENT }, params, naming);
}

function nounOf(kind: RecordKind, { repeatOf }: Params): [singular: string, plural: string] {
  if (kind === "reflections" && repeatOf) return ["repeat", "repeats"];
  return [recordNoun(kind), `${recordNoun(kind)}s`];
}

/** "76 calls at Coding, 1 Dec – 28 Dec". Only a list's first page knows how many rows match. */
export function listTitle(
  kind: RecordKind,
  page: { total: number | null } | undefined,
  params: Params,
  naming: Naming,
): string {
  const [one, many] = nounOf(kind, params);
  const rows = !page ? `Its ${many}` : page.total === null ? `Older ${many}` : counted(page.total, one, many);
  const said = (wording: Wording): string[] => phrasesIn(wording, params, naming).map(({ text }) => text);
  return [[rows, ...said({ ...FILTERS[kind], ...OF_ANY_LIST })].join(" "), ...said(EXTENT)].join(", ");
}
