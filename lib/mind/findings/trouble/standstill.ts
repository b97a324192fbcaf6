// An agent that used to change code, and now only writes its notes and raises its counters.

import { sum } from "d3-array";
import { counted, listed } from "../../../common/words";
import { isCommits } from "../finding";
import { daysOf, evidenceOf, inWakes, type Recent, type Trouble } from "./recent";

/** `chance` is that of so many in a row at its earlier rate, which was at least `share`. */
const NO_CODE = { commits: 12, sessions: 6, days: 2, charactersEach: 1000, share: 0.25, chance: 1e-4 };

export function atAStandstill(recent: Recent): Trouble[] {
  return recent.homes.flatMap(({ sinceCode }): Trouble[] => {
    if (!sinceCode) return [];
    const { commits, at, paths, shareBefore } = sinceCode;
    const wakes = recent.wakes.filter((wake) => wake.at > Date.parse(at) && wake.job === null && wake.wake !== "user");
    const isUnlikely = shareBefore >= NO_CODE.share && (1 - shareBefore) ** commits < NO_CODE.chance;
    if (!isUnlikely || commits < NO_CODE.commits || wakes.length < NO_CODE.sessions || paths.length === 0) return [];
    // A loop may rest for a day, as when its budget is spent. And once it is built, writing may be its work.
    const notes = recent.entries.filter((entry) => entry.at > Date.parse(at) && !isCommits(entry) && !entry.repeatOf);
    const hasSaidMuch = sum(notes, ({ text }) => text.length) > NO_CODE.charactersEach * wakes.length;
    if (daysOf(wakes, recent) < NO_CODE.days || hasSaidMuch) return [];
    return [
      {
        kind: "rut",
        subject: "no code",
        about: "words",
        concern: "watch",
        text: `It used to change code, and in its last ${counted(wakes.length, "session")} has not. They changed little but ${listed(paths)}.`,
        ...evidenceOf(wakes, recent, ({ summary }) => summary),
        ...inWakes(wakes),
      },
    ];
  });
}
