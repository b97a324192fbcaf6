// An agent that keeps running, and no longer gets anything done.

import { counted, listed, whole } from "../../../common/words";
import { withoutMarkup } from "./lines";
import { IN_VAIN } from "./marks";
import { evidenceOf, inWakes, quoted, type Recent, type Trouble } from "./recent";

/** `chance` is that of so many in a row at its earlier rate, which was at least `share`. */
const NO_CODE = { commits: 12, sessions: 6, share: 0.25, chance: 1e-4 };
const FOR_NOTHING = { among: 12, least: 5, lately: 3, before: 0.25 };
const OPENING_LENGTH = 400;

/** An agent that used to change code, and now only writes its notes and raises its counters. */
function onlyBookkeeping(recent: Recent): Trouble[] {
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

/** A job or a heartbeat is meant to find nothing most of the time, and so is an agent that always did. */
function nothingToDo(recent: Recent): Trouble[] {
  const own = recent.wakes.filter(
    ({ job, wake, summary }) => job === null && wake === null && summary && !/heartbeat|心跳/i.test(summary),
  );
  const saysSo = ({ summary }: { summary: string | null }): boolean =>
    IN_VAIN.test(withoutMarkup(summary ?? "").slice(0, OPENING_LENGTH));
  const [latest, earlier] = [own.slice(-FOR_NOTHING.among), own.slice(0, -FOR_NOTHING.among)];
  const empty = latest.filter(saysSo);
  const isNew = earlier.filter(saysSo).length <= FOR_NOTHING.before * earlier.length;
  if (empty.length < FOR_NOTHING.least || !isNew || !latest.slice(-FOR_NOTHING.lately).some(saysSo)) return [];
  return [
    {
      kind: "rut",
      subject: "nothing to do",
      about: "words",
      concern: "watch",
      text: `${whole(empty.length)} of its last ${counted(latest.length, "session")} say that they did nothing: ${quoted(empty.at(-1)?.summary ?? "", 120)}`,
      ...evidenceOf(empty, recent, ({ summary }) => summary),
      ...inWakes(empty),
    },
  ];
}

export function atAStandstill(recent: Recent): Trouble[] {
  return [...nothingToDo(recent), ...onlyBookkeeping(recent)];
}
