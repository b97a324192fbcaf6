// One part of its work that it mends day after day, each time in other words.

import { greatest, groups } from "d3-array";
import { labelOf, phrasesIn } from "../../../common/phrases";
import { counted } from "../../../common/words";
import { isCommits } from "../finding";
import { behindOf, LATELY_DAYS, type Line } from "./lines";
import { daysOf, evidenceOf, lastDays, quoted, type Recent, type Trouble } from "./recent";

/** A subject opens with what was done, after any prefix. */
const VERB = /^((?:[^:]{1,40}: )?)\P{L}*\p{L}+ /u;
const DAYS_READ = 14;
const LEAST = { repairs: 8, days: 3 };
/** Whatever is being built gets its fixes. This one gets little else. */
const MOSTLY_REPAIRS = 0.6;

export function repairedAgain(lines: Line[], told: Line[], recent: Recent): Trouble[] {
  const since = lastDays(recent, DAYS_READ);
  const repairs = lines.filter((line) => line.sort === "repair" && isCommits(line) && line.at >= since);
  const mentions = repairs.flatMap((line) =>
    phrasesIn(line.text.replace(VERB, "$1"), () => true).map((phrase) => ({ line, phrase })),
  );
  const subjects = recent.entries.flatMap((entry) =>
    isCommits(entry) && entry.at >= since ? entry.text.toLowerCase().split("\n") : [],
  );
  const parts = groups(mentions, ({ phrase }) => phrase.key).flatMap(([key, own]) => {
    const same = [...new Set(own.map(({ line }) => line))];
    const [name, last] = [labelOf(own[0]?.phrase ?? { words: [] }), same.at(-1)];
    if (!last || same.length < LEAST.repairs || daysOf(same, recent) < LEAST.days) return [];
    const all = subjects.filter((subject) => subject.includes(name.toLowerCase())).length;
    const isNews = last.at >= lastDays(recent, LATELY_DAYS) && !same.some((line) => told.includes(line));
    return isNews && same.length >= MOSTLY_REPAIRS * all ? { key, name, same, last } : [];
  });
  const worst = greatest(parts, ({ same, key }) => same.length * daysOf(same, recent) + key.length / 100);
  if (!worst) return [];
  const { key, name, same, last } = worst;
  return [
    {
      kind: "recurring",
      subject: `repairs ${key}`,
      concern: "watch",
      size: daysOf(same, recent),
      text: `“${name}” keeps needing repair, with ${counted(same.length, "fix", "fixes")} on ${counted(daysOf(same, recent), "day")}: ${quoted(last.text, 120)}`,
      ...evidenceOf(same, recent, ({ text }) => text),
      behind: behindOf(same, recent),
    },
  ];
}
