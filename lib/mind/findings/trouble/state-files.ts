// A loop often keeps what it waits for in a file that it rewrites, and in no dated note.

import { greatest } from "d3-array";
import { iso } from "../../../common/calendar";
import { saysItWaits } from "./last-words";
import { markedIn } from "./marking";
import { excerpt, lastDays, quoted, type Recent, type Trouble } from "./recent";

/** A file is kept up if it is `among` those that change most, and did on so many `days`. */
const LIVE = { among: 8, days: 3 };
/** "Human action required" does not say for what. */
const LEAST_TERMS = 4;
const PROSE = /\.(?:md|txt)$/i;

export function waitingInFiles(recent: Recent): Trouble[] {
  const waits = recent.homes.flatMap(({ files, changed }) =>
    files.flatMap(({ path, at, text, isIdentity }) => {
      const days = changed.slice(0, LIVE.among).find((change) => change.path === path)?.days ?? 0;
      if (isIdentity || !at || days < LIVE.days || !PROSE.test(path) || Date.parse(at) < lastDays(recent)) return [];
      const lines = markedIn(text).filter(
        (line) => line.sort === "waiting" && line.terms.size >= LEAST_TERMS && saysItWaits(line.text) > 0,
      );
      const line = greatest(lines, ({ text }) => saysItWaits(text));
      return line ? { path, at: Date.parse(at), days, text: line.text } : [];
    }),
  );
  const wait = greatest(waits, ({ text, days }) => saysItWaits(text) + days / 100);
  const wake = wait && recent.wakes.findLast(({ at }) => at <= wait.at);
  if (!wait || !wake) return [];
  return [
    {
      kind: "waiting",
      subject: `in ${wait.path}`,
      concern: "watch",
      size: 1,
      text: `${wait.path}, which it keeps up to date, says that it waits for someone: ${quoted(wait.text, 140)}`,
      quotes: [{ text: excerpt(wait.text, 200), at: iso(wait.at) }],
      days: 1,
      since: iso(wait.at),
      lastAt: wait.at,
      behind: { of: "sessions", ids: [wake.id] },
    },
  ];
}
