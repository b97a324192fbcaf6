import { greatest } from "d3-array";
import { merged } from "../../common/merged";
import { counted } from "../../common/words";
import { slugOf } from "../../forest/slugs";
import { createIdDeriver } from "../../mind/records/derived-id";
import type { RememberedRow } from "../../schema/imports/deliveries";
import { JOURNAL_ID_PREFIX } from "../../schema/imports/terms";
import { LIMITS } from "../../schema/limits";
import { withoutPrivateLines } from "../documents/private-files";
import { digestOf, matchRows, printOf, type RowPrint } from "../edits";
import type { ReadOptions } from "../format";
import { aboutEntry } from "../history/about";
import { witness } from "../history/format";
import { marksIn, type Sign, type Told } from "../history/signs";
import { statedInEntry } from "../history/stated";
import { namesOf } from "../history/works";
import { fileName, type Log, plainName, UnreadableLog } from "../log";
import { clip, withoutBriefing, withoutSecrets } from "../privacy";
import { datingOf } from "./dating";
import { entriesIn, type JournalEntry } from "./entries";
import { datedLinesIn } from "./lines";
import { overwrittenEntries } from "./overwritten";
import { stampOfItself, stampOfPath, withoutDebris } from "./stamps";
import { markdownOf, withoutGenerated } from "./text";

type Dated = JournalEntry & { at: string; text: string; print: RowPrint };

const SESSION_ID = /\bsession[ _-]?id\W+([\w-]{12,64})/i;
/** A list of fields whose values are one word each says which session it is, and not what happened. */
const ID_FIELDS = /(?:^- \**[\w ]{2,20}\**: \S+\n){2,}\n?/m;
const OPENING_LENGTH = 24;
const LINE_LENGTH = 200;

function datedEntry(entry: JournalEntry, at: string): Dated {
  const { title, clock, day, serial } = entry.stamp;
  const body = entry.blocks.join("\n\n");
  const text = withoutSecrets(
    withoutPrivateLines(withoutBriefing([withoutDebris(title), body].filter(Boolean).join("\n\n"))),
  );
  // The text counts twice, since it tells entries apart better than a title. With a clock time, all words may change.
  const cells = [
    `title ${title}`,
    body,
    `text ${body}`,
    at.slice(0, 10),
    `day ${day}`,
    ...((clock ?? serial) ? [at, `${serial}`] : []),
  ];
  return merged(entry, { at, text, print: { at, times: "", cells: printOf(cells) } });
}

/** An id goes by the heading and not by the entry's place or text, so it outlasts edits and newer entries. */
function idsOf(entries: Dated[], path: string, { earlier, datedBy }: ReadOptions): string[] {
  const derive = createIdDeriver();
  const [file, folder] = plainName(path).toLowerCase().split("/").reverse();
  const scope =
    datedBy !== "headings" && stampOfPath(path)
      ? `${folder?.match(/^(?:light|deep|rem|[\d-]+)$/) ?? ""}/${file}`
      : file;
  const before = earlier
    ? matchRows(
        entries.map(({ print }) => print),
        earlier,
      )
    : new Map<number, RememberedRow>();
  const taken = new Set(Array.from(before.values(), ({ id }) => id));
  return entries.map(({ stamp: { day, serial, clock, title }, at, depth }, index) => {
    const name = [scope, day ?? serial ?? at.slice(0, 10), clock ?? (depth > 0 && !serial ? title : "")].join("\n");
    let id = before.get(index)?.id;
    while (id === undefined || (!before.has(index) && taken.has(id))) id = JOURNAL_ID_PREFIX + derive(name);
    return id;
  });
}

/** The opening of a text that has no secrets left, as one plain line. */
function lineOf(text: string): string {
  return clip(
    text
      .slice(0, 10 * LINE_LENGTH)
      .replace(/[#*`]+/g, "")
      .replace(/\s+/g, " ")
      .trim(),
    LINE_LENGTH,
  );
}

/** What its file, or else its folder, is called apart from a date: 2026-03-01-fence.md, or 2026-03-01-fence/progress.txt. */
function nameBesideDate(path: string): string {
  const dated = plainName(path)
    .split("/")
    .slice(-2)
    .findLast((name) => /\d{3}/.test(name));
  return (dated && namesOf(dated)[0]) ?? "";
}

function signOf({ at, text, stamp, heading, job, line, depth, blocks }: Dated, id: string, path: string): Sign {
  const [title, name] = [withoutDebris(stamp.title) && (text.split("\n", 1)[0] ?? ""), fileName(plainName(path))];
  const about = aboutEntry(title, text, nameBesideDate(path), depth > 0);
  const facts = {
    summary: lineOf(text.replace(ID_FIELDS, "").replace("\n\n", ": ")),
    result: lineOf(text.slice(text.lastIndexOf("\n\n") + 1)),
    ...statedInEntry(title, text.slice(0, LIMITS.textLength)),
  };
  // Under a bare time, the first words are the title.
  const opening = title ? "" : (blocks[0] ?? "").slice(0, OPENING_LENGTH);
  const marks = [...marksIn(`${heading} ${name} ${opening}`), ...(SESSION_ID.exec(blocks[0] ?? "")?.slice(1) ?? [])];
  return { id, at, text, line, facts, about, marks, names: job ? [job] : [], digest: digestOf(at + text, 12) };
}

function problemOf(undated: JournalEntry[]): string {
  const entries = counted(undated.length, "entry has", "entries have");
  const date = undated[0]?.stamp.date;
  const year = Number(/\d{4}/.exec(date ?? "")?.[0]);
  if (year < LIMITS.firstYear)
    return `${entries} a date before ${LIMITS.firstYear}, such as "${date}". Was the clock not set?`;
  if (date) return `${entries} a date that cannot be, such as "${date}".`;
  const mend =
    undated[0]?.stamp.day === undefined
      ? "Put a date in each heading."
      : "Say when day 1 was, as in --day-one 2026-03-01.";
  return `${entries} no date, and neither git history nor another record gives one. ${mend}`;
}

async function tellJournal(log: Log, options: ReadOptions): Promise<Told> {
  const { home, earlier, datedBy } = options;
  const text = await markdownOf(log);
  const fileStamp = datedBy
    ? datedBy === "itself"
      ? stampOfItself(log.path, text)
      : undefined
    : stampOfPath(log.path);
  const jobNamedBy = (heading: string): string | undefined => {
    const words = `${slugOf(heading)}-`;
    return greatest(home?.jobs.filter((job) => words.startsWith(`${job}-`)) ?? [], (job) => job.length);
  };
  const headed = entriesIn(fileStamp ? withoutGenerated(text) : text, { fileStamp, jobNamedBy });
  const isHeaded = headed.length > 0 && !fileStamp;
  const lost = isHeaded ? await overwrittenEntries(log, headed, (old) => entriesIn(old, { jobNamedBy })) : [];
  const found = isHeaded || fileStamp ? [...headed, ...lost] : datedLinesIn(text);
  if (found.length === 0 && !fileStamp && !datedBy)
    throw new UnreadableLog("No heading or line has a date or a day number.");
  const { timeOf, source } = await datingOf(found, log, options);
  const remarks: Told["remarks"] = [];
  if (source) remarks.push({ kind: "notice", message: `Its day numbers were dated from ${source}.` });
  const undated = found.filter((entry) => !timeOf(entry));
  if (undated[0]) remarks.push({ kind: "damage", line: undated[0].line, reason: problemOf(undated) });

  const entries = found
    .flatMap((entry) => (timeOf(entry) ? datedEntry(entry, String(timeOf(entry))) : []))
    .filter((entry) => entry.text);
  const ids = idsOf(entries, log.path, options);
  // One day's file may be cut into entries anew. A long journal only drops old entries, and those stay.
  const before = fileStamp && !earlier?.isNamesake ? (earlier?.rows ?? []) : [];
  for (const { id } of entries.length >= before.length ? before.filter((row) => !ids.includes(row.id)) : [])
    for (const kind of ["reflections", "sessions"] as const) remarks.push({ kind: "obsolete", of: kind, id });
  return {
    signs: entries.map((entry, index) => signOf(entry, String(ids[index]), log.path)),
    remarks,
    rows: entries.map(({ print }, index) => ({
      ...print,
      kind: "reflections",
      id: String(ids[index]),
      isDerived: true,
    })),
  };
}

export const journalFormat = witness({
  name: "journal",
  label: "journal",
  revision: 7,
  rank: "entry",
  tell: tellJournal,
});
