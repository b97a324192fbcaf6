// An agent's kinds of work: the few names that, between them, best tell its sessions apart.
import { greatest, groups, sum } from "d3-array";
import { isUnspaced, labelOf, phrasesIn, type Word } from "../../common/phrases";
import { shorten } from "../../common/words";
import { type About, FEATURES } from "./about";
import { commonplacesOf, type Mention, type Place, type Showing, type Shown, shownBy } from "./mentions";

export type Guess = { guessedType: string; guessReason: string };

/** A name that recurs. `stems` are those of its telling words, and `sessions` how much of each sampled one it stands for. */
type Kind = { key: string; label: string; stems: string[]; value: number; sessions: [index: number, weight: number][] };

const REASONS: Record<Place, string> = {
  tag: "It is filed under that name",
  craft: "Its commits are of that kind",
  title: "Its title has those words",
  heading: "One of its headings has those words",
  folder: "It changed a folder of that name",
  file: "It changed files of that name",
  theme: "Its text repeats that word",
};

const MOST_KINDS = 12;
/** In so few sessions nothing recurs but by chance, and each goes by its own title. */
const A_HANDFUL = 8;
const LONGEST_TITLE = 36;
/** The kinds are chosen from about so many sessions, so that a long history takes no more memory than a short one. */
const MOST_SAMPLED = 1500;
/** Its multiples fall evenly between whole numbers, and in step with no schedule. */
const GOLDEN_RATIO = 1.618034;

function capitalised(name: string): string {
  return name.replace(/^\p{Ll}(?!\p{Lu})/u, (first) => first.toUpperCase());
}

const isWritten = ({ place }: Mention): boolean => place === "tag" || place === "title" || place === "heading";

/** How likely a phrase is to be a name for work, and not a word that merely comes up. Its use decides, never its meaning. */
function worthOf(key: string, label: string, showings: Showing[]): number {
  const countOf = (fits: (mention: Mention) => boolean): number =>
    showings.filter(({ mentions }) => mentions.some(fits)).length;
  const places = ["tag", "craft", "title", "heading", "folder", "file"] as const;
  const [tag = 0, craft = 0, title = 0, heading = 0, folder = 0, file = 0] = places.map((place) =>
    countOf((mention) => mention.place === place),
  );
  const whole = countOf((mention) => isWritten(mention) && mention.phrase.isWhole);
  const opening = countOf(({ place, phrase }) => place === "title" && phrase.isFirst && !phrase.isWhole);
  const [written, isFiled, isSeveral] = [title + heading, folder + file > 1, key.includes(" ")];
  const [standsAlone, isVerb] = [whole * 2 >= written, opening * 2 > title];

  if (craft > 0) return key === FEATURES ? 0.35 : 0.85;
  if (tag > 1 && whole > 1) return 1;
  if (label.length < 3 && !isUnspaced(label) && folder < 2) return 0;
  if (written < 2) return folder > 1 || (file > 1 && isSeveral) ? 0.4 : file > 2 ? 0.2 : 0;
  if (isSeveral) return isUnspaced(label) && label.length < 4 ? 0.3 : standsAlone ? 1.2 : isFiled ? 1.1 : 0.8;
  // The repository has a part of that name, or it is spelled as only names are.
  if (folder > 1 || /\p{Ll}\p{Lu}/u.test(label)) return 1;
  if (isFiled) return isVerb && file * 2 < title ? 0.2 : 0.8;
  // A heading of one word is mostly part of a template.
  if (standsAlone) return title >= heading ? 0.7 : 0.15;
  if (/^[a-z]{3}$/.test(label)) return 0;
  return isVerb || isUnspaced(label) ? 0.1 : /^\p{Lu}/u.test(label) ? 0.45 : 0.2;
}

/** A name is worth less the more sessions bear it: what nearly all say is their template. */
function kindOf(key: string, seen: [number, Showing][], sampled: number, home: string): Kind {
  const showings = seen.map(([, showing]) => showing);
  const mentions = showings.flatMap((showing) => showing.mentions).filter(({ phrase }) => phrase.words.length > 0);
  const spellings = (mentions.some(isWritten) ? mentions.filter(isWritten) : mentions).map(({ phrase }) =>
    labelOf(phrase),
  );
  const label = greatest(groups(spellings, String), ([, same]) => same.length)?.[0] ?? key;
  const words = mentions[0]?.phrase.words ?? [];
  const isOfHome = ({ text }: Word): boolean =>
    (text.length > 3 ? home : home.split(/[^\p{L}]/u)).includes(text.toLowerCase());
  const telling = words.filter((word) => word.force === "telling" && !isOfHome(word));
  const isRoutine = words.length > 1 && mentions.filter(({ phrase }) => phrase.isWhole).length * 2 > mentions.length;
  const isOnlyItsName = words.length > 0 && telling.length === 0 && !isRoutine;
  // What is often said to own something is a person.
  const isAPerson = spellings.filter((spelling) => spelling.endsWith("'s")).length * 8 > spellings.length;
  const rarity = Math.min(1.6, Math.log(1 + sampled / seen.length) - 0.6);
  return {
    key,
    label: capitalised(label),
    stems: telling.length > 0 ? telling.map(({ stem }) => stem) : [key],
    value: isOnlyItsName || isAPerson ? 0 : worthOf(key, label, showings) * rarity,
    sessions: seen.map(([index, { weight }]) => [index, weight]),
  };
}

function candidatesIn(sample: About[][], commonplaces: Set<string>, home: string): Kind[] {
  const counts = new Map<string, number>();
  for (const signs of sample)
    for (const key of shownBy(signs, { commonplaces, isWanted: () => true }).keys())
      counts.set(key, (counts.get(key) ?? 0) + 1);
  const fewest = Math.max(sample.length < 100 ? 2 : 3, Math.min(8, sample.length / 100));
  const isWanted = (key: string): boolean => Number(counts.get(key)) >= fewest;
  const seen = new Map<string, [number, Showing][]>();
  for (const [index, signs] of sample.entries())
    for (const [key, showing] of shownBy(signs, { commonplaces, isWanted }))
      if (!seen.get(key)?.push([index, showing])) seen.set(key, [[index, showing]]);
  return Array.from(seen, ([key, own]) => kindOf(key, own, sample.length, home)).filter(({ value }) => value > 0);
}

/** One at a time, the name that adds most to what those before it tell. None repeats a word of another. */
function chosenFrom(candidates: Kind[], size: number): Kind[] {
  const told = new Array<number>(size).fill(0);
  const gainOf = ({ sessions, value }: Kind): number =>
    sum(sessions, ([index, weight]) => Math.max(0, weight * value - Number(told[index])));
  const chosen: Kind[] = [];
  for (let open = candidates; chosen.length < MOST_KINDS; ) {
    // Of two that tell the same, the longer is the fuller name.
    const best = greatest(open, (kind) => gainOf(kind) * (1 + kind.key.length / 1000));
    if (!best || gainOf(best) < (chosen.length < 3 ? 0.1 : Math.min(1, 0.2 + size / 100))) break;
    chosen.push(best);
    for (const [index, weight] of best.sessions) told[index] = Math.max(Number(told[index]), weight * best.value);
    open = open.filter(({ stems }) => !stems.some((stem) => best.stems.includes(stem)));
  }
  return chosen;
}

/** "Heartbeat" is more of "Heartbeat check", since the rest of that name says nothing. */
function showingOf({ key, stems }: Kind, shown: Shown): Showing | undefined {
  const bare = stems.length === 1 ? shown.get(String(stems[0])) : undefined;
  return shown.get(key) ?? (bare && { ...bare, weight: bare.weight / 2 });
}

function ownTitleOf(signs: About[]): Guess | undefined {
  const title = signs.flatMap(({ titles = [] }) => titles).find((words) => phrasesIn(words, () => true).length > 0);
  const words = title?.replace(/[\s_-]+/g, " ").trim();
  return words ? { guessedType: capitalised(shorten(words, LONGEST_TITLE)), guessReason: REASONS.title } : undefined;
}

/** For each session, given by its signs, the kind of work that it was most, if any shows. The name of its `home` is none. `isAllOfIt` if it has no other sessions. */
export function guessKinds(sessions: About[][], home: string, isAllOfIt = false): (Guess | undefined)[] {
  if (sessions.length <= A_HANDFUL && isAllOfIt) return sessions.map(ownTitleOf);
  const sample = sessions.filter((_, index) => (index * GOLDEN_RATIO) % 1 < MOST_SAMPLED / sessions.length);
  const commonplaces = commonplacesOf(sample);
  const kinds = chosenFrom(candidatesIn(sample, commonplaces, home.toLowerCase()), sample.length);
  const wanted = new Set(kinds.flatMap(({ key, stems }) => [key, ...stems]));
  return sessions.map((signs) => {
    const shown = shownBy(signs, { commonplaces, isWanted: (key) => wanted.has(key) });
    const kind = greatest(kinds, (one) => one.value * (showingOf(one, shown)?.weight ?? 0));
    const place = kind && showingOf(kind, shown)?.place;
    return place && { guessedType: kind.label, guessReason: REASONS[place] };
  });
}
