// What the beginning of a text shows of its structure. It goes by lines, since every text of a home is looked at.
import { median, pairs } from "d3-array";
import { DAY_MS } from "../../common/calendar";
import { chatIdIn, chatTimeIn, isChatText } from "../chat/markdown";
import { whyPrivate } from "../documents/private-files";
import { isDated, leadingStampOf, type Stamp, stampOf, stampOfText, timeOfStamp } from "../journal/stamps";
import { headOf } from "../journal/text";

export type TextFacts = {
  /** How many headings have a date or a number of the day, and how many other lines begin with a date. */
  headings: number;
  lines: number;
  /** Whether those dates run one way, as a log's do, and whether most have a clock time. */
  isOrdered: boolean;
  /** Whether they mostly lie weeks apart, as the dates of the things that it is about do. */
  isSparse: boolean;
  /** Whether most are dates, since a plan has its "Day 1" too. */
  hasDates: boolean;
  hasClocks: boolean;
  /** Whether it gives its own date at its head. */
  isSelfDated: boolean;
  /** A chat, one run of a named job, or what a program's logger wrote. */
  shape?: "chat" | "run" | "program";
  /** The id that a chat gives itself. */
  chatId?: string;
  /** Why it seems to be a private record. */
  privacy?: string;
};

const HEADING = /^#{1,6} +(.*\d.*)|^([*_]{1,2}[^*_\n]{6,80}[*_]{1,2})$|^(.*\d.*)\n[=-]{3,}$/gm;
const LOG_LEVEL =
  /\b(?:INFO|DEBUG|WARN(?:ING)?|ERROR|CRITICAL|TRACE)\b|^(?:info|warning|critical):|\[(?:info|debug|warn|error)\]/;
const MOST_LOOKED_AT = 60;
const ORDERED_SHARE = 0.75;
const SPARSE_MS = 21 * DAY_MS;

function isOrdered(stamps: Stamp[]): boolean {
  const places = stamps.flatMap((stamp) => {
    const place = stamp.date ? Date.parse(timeOfStamp(stamp) ?? "") : Number(stamp.day ?? stamp.serial?.match(/\d+/));
    return Number.isNaN(place) ? [] : place;
  });
  const steps = pairs(places, (one, next) => Math.sign(next - one));
  return [1, -1].some((back) => steps.filter((step) => step !== back).length >= steps.length * ORDERED_SHARE);
}

function isSparse(stamps: Stamp[]): boolean {
  const times = stamps.flatMap((stamp) => (stamp.date && Date.parse(timeOfStamp(stamp) ?? "")) || []);
  return (median(pairs(times, (one, next) => Math.abs(next - one))) ?? 0) > SPARSE_MS;
}

export function factsOfText(whole: string): TextFacts {
  const text = whole.replace(/^```[\s\S]*?^```/gm, "");
  const titles = Array.from(text.matchAll(HEADING), ([, one, two, three]) => one ?? two ?? three ?? "");
  const headings = titles
    .slice(0, 4 * MOST_LOOKED_AT)
    .map((title) => stampOf(title.slice(0, 300)))
    .filter(isDated);
  const dated = text.split("\n").filter((line) => /^[^#].{0,30}?\d{4}|^\d{4}/.test(line));
  const lines = dated.slice(0, MOST_LOOKED_AT).flatMap((line) => leadingStampOf(line) ?? []);
  const stamps = headings.length > 0 ? headings : lines;
  const { fields, end } = headOf(text);
  // A long first turn may hide the reply, so the mark of the usual exporter counts too.
  const isChat = isChatText(text) || /^_\*\*User\b.*\*\*_$/m.test(text);
  const isRun = fields.has("jobid") && end > 0;
  const isProgram = lines.filter(({ title }) => LOG_LEVEL.test(title.slice(0, 40))).length * 2 > lines.length;
  return {
    privacy: whyPrivate(whole),
    headings: headings.length,
    lines: lines.length,
    isOrdered: isOrdered(stamps),
    isSparse: isSparse(stamps),
    hasDates: stamps.filter(({ date }) => date).length * 2 > stamps.length,
    hasClocks: stamps.filter(({ clock }) => clock).length * 2 > stamps.length,
    isSelfDated: (isChat ? chatTimeIn(text) : stampOfText(text)) !== undefined,
    chatId: isChat ? chatIdIn(text) : undefined,
    shape: isRun ? "run" : isChat ? "chat" : isProgram ? "program" : undefined,
  };
}
