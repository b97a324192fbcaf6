import { plainName } from "../log";
import { orderShownBy, readTime } from "../table/times";
import { headLinesOf, headOf } from "./text";

/** When a heading says that it was written. `date` is as it is spelled, and `title` is the rest of the heading. */
export type Stamp = { date?: string; day?: number; clock?: string; serial?: string; title: string };

const MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?";
const ORDINAL = "\\d\\d?(?:st|nd|rd|th)?";
const DATE = new RegExp(
  [
    "(?<!\\d)\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?(?!\\d)",
    "\\d{4} ?[年년] ?\\d\\d? ?[月월] ?\\d\\d? ?[日일]",
    "(?<![\\d.])\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}(?!\\d)",
    `\\b${ORDINAL} (?:of )?${MONTH},? \\d{4}\\b`,
    `\\b${MONTH} ${ORDINAL},? \\d{4}\\b`,
  ].join("|"),
  "i",
);
const ZONE =
  "Z\\b|[+-]\\d\\d:?\\d\\d(?!\\d)(?<=:\\d\\d:\\d\\d.{5,6})| ?(?:UTC|GMT)(?:[+-]\\d\\d?(?::?\\d\\d)?)?| (?:CES?T|EES?T|[ECMP]DT|[EMP]ST|[JK]ST)\\b";
const CLOCK = new RegExp(`(?<![\\d:])T?(\\d\\d?:\\d\\d(?::\\d\\d)?(?: ?[AaPp][Mm]\\b)?(?:${ZONE})?)(?![\\d:])`);
const DAY = /^\W*day[ #]*(\d{1,4})\b/i;
const SERIAL = /^\W*((?:session|cycle|wake|run|entry)[ #]*\d{1,7})\b/i;
const DATE_IN_PATH =
  /(?:^|\/)(\d{4})[-_/]?(\d\d)[-_/]?(\d\d)(?:[T_ -](\d\d)[-:]?(\d\d)(?![\da-z]))?(?!\d)[^/]*(?:\/[^/]+)?$/i;

const DATE_IN_NAME = /(?<!\d)(20\d\d)([-_.]?)(\d\d)\2(\d\d)(?:[T_ -]+(\d\d)[-_:h]?(\d\d)(?:[-_:]?(\d\d))?(Z)?)?(?!\d)/g;
const WORDED_DATE =
  /(?<!\d)(\d\d?)(?:\.|er|º)? (?:de |tháng )?([\p{L}\p{M}]{3,12}|(?<=tháng )\d\d?)\.?,? (?:de |năm )?(\d{4})\b/u;
const LANGUAGES = "de fr es pt it nl sv da nb fi pl cs sk hu ro ru uk bg el tr id ms ca hr he ar hi th".split(" ");
const DATE_FIELD =
  /^(?:date|datetime|time|timestamp|runtime|runat|started|created|published|generated|datum|fecha|data|日期|时间|日付|дата)(?:at|on)?$/;
/** A line that dates its document has few other words. */
const MOST_BESIDE_A_DATE = 40;

let months: Map<string, number> | undefined;

/** A month's name as it stands in a date, in any language that the platform knows. */
function monthNamed(name: string): number | undefined {
  months ??= new Map(
    LANGUAGES.flatMap((language) => {
      const format = new Intl.DateTimeFormat(language, {
        day: "numeric",
        month: "long",
        calendar: "gregory",
        timeZone: "UTC",
      });
      return Array.from({ length: 12 }, (_, month): [string, number] => {
        const part = format.formatToParts(Date.UTC(2000, month, 15)).find(({ type }) => type === "month");
        return [String(part?.value).toLowerCase(), month + 1];
      });
    }),
  );
  return Number(name) || months.get(name.toLowerCase());
}

export function stampOf(heading: string): Stamp {
  let rest = heading.replace(WORDED_DATE, (whole, day, name, year) => {
    const month = DATE.test(whole) ? undefined : monthNamed(name);
    return month ? `${year}-${month}-${day}` : whole;
  });
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest);
    if (found) rest = rest.replace(found[0], " ");
    return found?.[1] ?? found?.[0];
  };
  const [date, day, serial, clock] = [take(DATE), take(DAY), take(SERIAL), take(CLOCK)];
  const title = rest
    .replace(/\(\s*\)|\[\s*\]/g, "")
    .replace(/^(?:[\s,:|·–—-]|at\b)+|[\s,:|·–—-]+$/g, "")
    .replace(/\s+/g, " ");
  return { date, day: day === undefined ? undefined : Number(day), clock, serial, title };
}

/** A title without what cutting out its time left: a range's end, a fraction of a second, a bracket's first comma. */
export function withoutDebris(title: string): string {
  return title
    .replace(/(?<=^|[\s([])(?:\.\d{3,9}Z?|~? ?[-–] ?\d\d?:\d\d(?: ?[AP]M)?)(?=$|[\s)\]:,])/g, "")
    .replace(/(?<=[([])[\s,·~–—-]+(?![\d-])|[\s,·–—-]+(?=[)\]])/g, "")
    .replace(/ ?(?:\(\)|（ ?）|\[\])|^[\s,:|·–—-]+|[\s,:|·–—-]+$/g, "");
}

export function isDated({ date, day, serial }: Stamp): boolean {
  return (date ?? day ?? serial) !== undefined;
}

/** The date that a file's name or its folder begins with: 2026-12-07.md, 2026/12/07.md or 2026-12-07/notes.md. */
export function stampOfPath(path: string): Stamp | undefined {
  const [, year, month, day, hour, minute] = DATE_IN_PATH.exec(path.split("/").slice(-3).join("/")) ?? [];
  const date = `${year}-${month}-${day}`;
  if (!/^(?:19|20)/.test(date) || Number.isNaN(Date.parse(date))) return undefined;
  return { date, clock: Number(hour) < 24 && Number(minute) < 60 ? `${hour}:${minute}` : undefined, title: "" };
}

/** A date anywhere in a file's name, or else in that of a folder just above it. */
export function stampOfName(path: string): Stamp | undefined {
  const names = plainName(path).split("/").slice(-3).reverse();
  const [found] = names.flatMap((name) => [...name.matchAll(DATE_IN_NAME)]);
  const [, year, , month, day, hour, minute, second = "00", zone = ""] = found ?? [];
  const date = `${year}-${month}-${day}`;
  if (!found || Number.isNaN(Date.parse(date))) return stampOfPath(path);
  const isClock = Number(hour) < 24 && Number(minute) < 60;
  return { date, clock: isClock ? `${hour}:${minute}:${second}${zone}` : undefined, title: "" };
}

/** Undefined without a date, or with one whose day and month could be swapped. */
export function timeOfStamp(stamp: Stamp | undefined): string | undefined {
  const order = orderShownBy(stamp?.date ?? "") ?? "day-first";
  if (!stamp?.date || order === "either") return undefined;
  return readTime(`${stamp.date} ${stamp.clock ?? ""}`, order) ?? readTime(stamp.date, order);
}

/** The stamp of a line that begins with a date, after any marks of a list, a table or a banner. */
export function leadingStampOf(line: string): Stamp | undefined {
  const words = line
    .slice(0, 400)
    .replace(/^(?:[\s*_#=>|[(+-]|\p{Extended_Pictographic}\uFE0F?)*(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]*,? )?/u, "");
  if (!/^(?:\d|[A-Z][a-z]{2,8}\.? \d)/.test(words)) return undefined;
  const stamp = stampOf(words.replace(/(?<=:\d\d:\d\d)[.,]\d+/, ""));
  if (!stamp.date || !(words.startsWith(stamp.date) || WORDED_DATE.exec(words)?.index === 0)) return undefined;
  return { ...stamp, title: `${stamp.title}${line.slice(400)}`.replace(/^[\s\])*_|:=-]+|[\s=|]+$/g, "") };
}

/** The date that a document gives itself at its head: in a field, or on a line of its own. */
export function stampOfText(text: string): Stamp | undefined {
  const stated = [...headOf(text).fields].flatMap(([key, value]) => (DATE_FIELD.test(key) ? value : []));
  const alone = headLinesOf(text)
    .slice(0, 6)
    .filter((line) => !/^#{2,} |^\s*[-|] |updated|modified|due|deadline/i.test(line));
  const stamps = [...stated, ...alone].map((line) => stampOf(line.slice(0, 200).replace(/(?<=:\d\d:\d\d)\.\d+/, "")));
  const own = stamps.find((stamp) => stamp.title.length <= MOST_BESIDE_A_DATE && timeOfStamp(stamp));
  return own && { date: own.date, clock: own.clock, title: "" };
}

/** A document's own date. Its head may add the clock time that its name lacks. */
export function stampOfItself(path: string, text: string): Stamp | undefined {
  const [named, stated] = [stampOfName(path), stampOfText(text)];
  const isSameDay = !named || timeOfStamp(stated)?.startsWith(named.date ?? "");
  return !named?.clock && isSameDay && stated ? stated : named;
}
