// An agent that used to change code, and now only writes its notes and raises its counters.

import { counted, listed } from "../../../common/words";
import { evidenceOf, inWakes, type Recent, type Trouble } from "./recent";

/** `chance` is that of so many in a row at its earlier rate, which was at least `share`. */
const NO_CODE = { commits: 12, sessions: 6, share: 0.25, chance: 1e-4 };

export function atAStandstill(recent: Recent): Trouble[] {
  return recent.homes.flatMap(({ sinceCode }): Trouble[] => {
    if (!sinceCode) return [];
    const { commits, at, paths, shareBefore } = sinceCode;
    const wakes = recent.wakes.filter((wake) => wake.at > Date.parse(at) && wake.job === null && wake.wake !== "user");
    const isUnlikely = shareBefore >= NO_CODE.share && (1 - shareBefore) ** commits < NO_CODE.chance;
    if (!isUnlikely || commits < NO_CODE.commits || wakes.length < NO_CODE.sessions || paths.length === 0) return [];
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
