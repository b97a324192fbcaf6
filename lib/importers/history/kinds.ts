// An agent's kinds of work: the few names that, between them, best tell its sessions apart.
import { greatest, rollup, sort, sum } from "d3-array";
import { type About, FEATURES } from "./about";
import { isUnspaced, type Phrase, phrasesIn } from "./phrases";

export type Guess = { guessedType: string; guessReason: string };

/** Where a session shows a name, and how much that place says of what the session was. */
const PLACES = { tag: 1, craft: 1, title: 1, heading: 0.7, folder: 0.7, file: 0.5, theme: 0.4 };
type Place = keyof typeof PLACES;

const REASONS: Record<Place, string> = {
  tag: "It is filed under that name",
  craft: "Its commits are of that kind",
  title: "Its title has those words",
  heading: "One of its headings has those words",
  folder: "It changed a folder of that name",
  file: "It changed files of that name",
  theme: "Its text repeats that word",
};

const MOST_KINDS = 10;
/** The kinds are chosen from the latest sessions, so that a long history costs no more memory than a short one. */
const MOST_SAMPLED = 4000;
/** What this share of the commits change says nothing of any one of them. */
const COMMON_SHARES = { note: 0.05, file: 0.2, folder: 0.4 };
const NOTE = /(?<!readme)\.(?:md|txt|jsonl?)$/i;
/** How much a commit counts that changes nothing else. */
const BOOKKEEPING = 0.3;

type Mention = Phrase & { place: Place; weight: number };
/** How much of a session goes by a name, from 0 to 1, and where that shows most. */
type Showing = { weight: number; place: Place };
type Shown = Map<string, Showing>;

/** How a name is used across all sessions. */
type Usage = Record<Place | "whole" | "first" | "sessions", number> & { stems: string[]; labels: Map<string, number> };

/** The files that it writes whatever it did, and the folders, ending in a slash, that hold most of what it changes. */
function commonplacesOf(sessions: About[][]): Set<string> {
  const commits = sessions.flat().flatMap(({ paths }) => (paths?.length ? [paths] : []));
  const places = commits.flatMap((paths) => [...paths, ...new Set(paths.flatMap(foldersOf))]);
  const shareOf = (place: string): number =>
    place.endsWith("/") ? COMMON_SHARES.folder : NOTE.test(place) ? COMMON_SHARES.note : COMMON_SHARES.file;
  const counts = rollup(places, ({ length }) => length, String);
  return new Set(
    [...counts].flatMap(([place, count]) => (count >= Math.max(5, commits.length * shareOf(place)) ? place : [])),
  );
}

function foldersOf(path: string): string[] {
  return path.match(/[^/]+\//g) ?? [];
}

function mentionsIn(
  { tags = [], titles = [], headings = [], craft, paths = [], themes = [] }: About,
  commonplaces: Set<string>,
): Mention[] {
  const own = paths.filter((path) => !commonplaces.has(path));
  const isBookkeeping = paths.length > 0 && own.length === 0;
  const at = (place: Place, phrases: Phrase[], share = 1): Mention[] =>
    phrases.map((phrase) => ({ ...phrase, place, weight: PLACES[place] * share * (isBookkeeping ? BOOKKEEPING : 1) }));
  const named = (key: string, label: string): Phrase => ({ key, label, stems: [key], isWhole: false, isFirst: false });
  const spaced = (name: string): string => name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  const folders = new Set(own.flatMap(foldersOf).filter((folder) => !commonplaces.has(folder)));
  const files = new Set(own.map((path) => spaced(path.replace(/.*\/|\..*/g, ""))));
  return [
    ...at("tag", tags.flatMap(phrasesIn)),
    ...at("craft", craft && !(isBookkeeping && craft === "Docs") ? [named(craft, craft)] : []),
    ...at("title", titles.flatMap(phrasesIn)),
    ...at("heading", headings.flatMap(phrasesIn)),
    ...at("folder", [...folders].flatMap(phrasesIn)),
    ...at("file", [...files].flatMap(phrasesIn)),
    ...at(
      "theme",
      themes.map((stem) => named(stem, "")),
    ),
  ];
}

/** A session of many signs is what most of them are about. */
function shownBy(signs: Mention[][]): Shown {
  const shown: Shown = new Map();
  const weights = signs.map((mentions) => greatest(mentions, ({ weight }) => weight)?.weight ?? 0);
  const whole = Math.sqrt(Math.max(1, sum(weights)));
  for (const mentions of signs) {
    const strongest = new Map(sort(mentions, ({ weight }) => weight).map((mention) => [mention.key, mention]));
    for (const [key, { weight, place }] of strongest) {
      const before = shown.get(key);
      const isPlainer = !before || PLACES[place] > PLACES[before.place];
      shown.set(key, {
        weight: Math.min(1, (before?.weight ?? 0) + weight / whole),
        place: isPlainer ? place : before.place,
      });
    }
  }
  return shown;
}

function noteUsage(usages: Map<string, Usage>, mentions: Mention[]): void {
  const seen = new Set<string>();
  for (const { key, label, stems, place, isWhole, isFirst } of mentions) {
    const usage = usages.get(key) ?? {
      ...{ tag: 0, craft: 0, title: 0, heading: 0, folder: 0, file: 0, theme: 0, whole: 0, first: 0, sessions: 0 },
      stems,
      labels: new Map<string, number>(),
    };
    usages.set(key, usage);
    const isWritten = place === "title" || place === "heading" || place === "tag";
    const uses = [
      "sessions",
      place,
      isWritten && isWhole && "whole",
      place === "title" && isFirst && !isWhole && "first",
    ] as const;
    for (const use of uses) if (use && !seen.has(use + key) && seen.add(use + key)) usage[use] += 1;
    if (label) usage.labels.set(label, (usage.labels.get(label) ?? 0) + (isWritten ? 1 : 0.1));
  }
}

function labelOf({ labels }: Usage): string {
  return greatest(labels, ([, count]) => count)?.[0] ?? "";
}

/** How likely a phrase is to be a name for work, and not a word that merely comes up. Structure decides, never its meaning. */
function worthOf(key: string, usage: Usage): number {
  const { tag, craft, title, heading, folder, file, whole, first } = usage;
  if (craft > 0) return key === FEATURES ? 0.35 : 0.85;
  const [label, written, filed] = [labelOf(usage), title + heading, folder + file];
  if (tag > 1 && whole > 1) return 1;
  if (label.length < 3 && !isUnspaced(label) && folder < 2) return 0;
  if (written < 2) return folder > 1 || (file > 1 && key.includes(" ")) ? 0.4 : 0;
  if (key.includes(" "))
    return isUnspaced(label) && label.length < 4 ? 0.3 : whole * 2 >= written ? 1.2 : filed > 1 ? 1.1 : 0.8;
  // The repository has a part of that name, or it is spelled as only names are.
  if (folder > 1 || /\p{Ll}\p{Lu}/u.test(label)) return 1;
  // What mostly opens a title is its verb.
  if (filed > 1) return first * 2 > title && file * 2 < title ? 0.2 : 0.8;
  if (whole * 2 >= written) return title >= heading ? 0.7 : 0.15;
  return first * 2 > title || isUnspaced(label) ? 0.1 : /^\p{Lu}/u.test(label) ? 0.45 : 0.2;
}

type Kind = { key: string; usage: Usage; value: number; sessions: [session: number, weight: number][] };

/** A name is worth less the more sessions bear it: what nearly all say is their template. */
function candidatesIn(sample: Shown[], usages: Map<string, Usage>): Kind[] {
  const fewest = Math.max(sample.length < 60 ? 2 : 3, Math.min(8, sample.length / 100));
  const kinds = new Map<string, Kind>();
  for (const [key, usage] of usages) {
    const rarity = Math.log(1 + sample.length / usage.sessions) - 0.6;
    const value = usage.sessions >= fewest ? worthOf(key, usage) * Math.min(rarity, 1.6) : 0;
    if (value > 0) kinds.set(key, { key, usage, value, sessions: [] });
  }
  for (const [index, shown] of sample.entries())
    for (const [key, { weight }] of shown) kinds.get(key)?.sessions.push([index, weight]);
  return [...kinds.values()];
}

/** One at a time, the name that adds most to what those before it tell. None repeats a word of another. */
function chosenFrom(candidates: Kind[], size: number): Kind[] {
  const told = new Array<number>(size).fill(0);
  const gainOf = ({ sessions, value }: Kind): number =>
    sum(sessions, ([index, weight]) => Math.max(0, weight * value - Number(told[index])));
  const chosen: Kind[] = [];
  for (let open = candidates; chosen.length < MOST_KINDS; ) {
    const best = greatest(open, (kind) => gainOf(kind) * (1 + kind.key.length / 1000));
    if (!best || gainOf(best) < (chosen.length < 3 ? 0.1 : 1)) break;
    chosen.push(best);
    for (const [index, weight] of best.sessions) told[index] = Math.max(Number(told[index]), weight * best.value);
    open = open.filter(({ usage }) => !usage.stems.some((stem) => best.usage.stems.includes(stem)));
  }
  return chosen;
}

/** "Heartbeat" is more of "Heartbeat check", since the rest of that name says nothing. */
function showingOf({ key, usage: { stems } }: Kind, shown: Shown): Showing | undefined {
  const bare = stems.length === 1 ? shown.get(String(stems[0])) : undefined;
  return shown.get(key) ?? (bare && { ...bare, weight: bare.weight / 2 });
}

/** For each session, oldest first and given by its signs, the kind of work that it was most, if any shows. The name of its `home` is none. */
export function guessKinds(sessions: About[][], home: string): (Guess | undefined)[] {
  const sampled = sessions.slice(-MOST_SAMPLED);
  const commonplaces = commonplacesOf(sampled);
  const usages = new Map<string, Usage>();
  const mentionsOf = (signs: About[]): Mention[][] => signs.map((about) => mentionsIn(about, commonplaces));
  const sample = sampled.map((signs) => {
    const mentions = mentionsOf(signs);
    noteUsage(usages, mentions.flat());
    return shownBy(mentions);
  });
  const own = home.toLowerCase();
  const candidates = candidatesIn(sample, usages).filter(
    ({ usage }) => !usage.stems.every((stem) => own.includes(stem)),
  );
  const kinds = chosenFrom(candidates, sample.length);
  const skipped = sessions.length - sample.length;
  return sessions.map((signs, index) => {
    const shown = sample[index - skipped] ?? shownBy(mentionsOf(signs));
    const kind = greatest(kinds, (one) => one.value * (showingOf(one, shown)?.weight ?? 0));
    const place = kind && showingOf(kind, shown)?.place;
    return (
      place && {
        guessedType: labelOf(kind.usage).replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase()),
        guessReason: REASONS[place],
      }
    );
  });
}
