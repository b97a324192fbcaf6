// A person who has to tell it the same thing in session after session.

import { cross, greatest } from "d3-array";
import { counted, whole } from "../../../common/words";
import { comingBack, nameOf } from "./lines";
import { termsOf } from "./marking";
import { NOT_YET } from "./marks";
import { daysOf, evidenceOf, inOrder, lastDays, quoted, type Recent, type Trouble } from "./recent";

type Said = { at: number; sessionId: string; text: string; terms: Set<string> };

const LEAST_SESSIONS = 3;
const LATELY_SESSIONS = 20;
const MOST_TOLD = 2;
const NOT_MENDED = { among: 15, least: 4, lately: 3 };
const MOST_READ = 600;
const SHARED = { terms: 2, share: 0.45 };
/** From this many sessions, or from this share of those since it began, it needs the operator. */
const PRESSING = { sessions: 5, share: 0.2 };
/** How any correction is put, whatever it is about. */
const MANNER = termsOf(
  `no wait stop sorry please ok okay actually instead hmm yes yeah let us lets let's don't do use make sure need want should
  think look check try go ahead continue now first right thing way wrong told said why mean like see get`,
);

function saidIn({ wakes }: Recent): Said[] {
  // A fork holds a copy of the turns before it.
  const turns = new Map(
    wakes.flatMap(({ id, at, corrections }) =>
      (corrections ?? []).map(
        (turn) =>
          [`${turn.at} ${turn.text}`, { sessionId: id, at: Date.parse(turn.at) || at, text: turn.text }] as const,
      ),
    ),
  );
  return inOrder([...turns.values()])
    .slice(-MOST_READ)
    .map((turn) => ({ ...turn, terms: new Set([...termsOf(turn.text)].filter((term) => !MANNER.has(term))) }));
}

/** Each is like one turn, and need not be like the others. Those with the two commonest words are. */
function onOneMatter(group: Said[]): Said[] {
  const terms = [...new Set(group.flatMap((turn) => [...turn.terms]))].filter(
    (term) => group.filter((turn) => turn.terms.has(term)).length >= LEAST_SESSIONS,
  );
  const matters = cross(terms, terms, (a, b) =>
    a < b ? group.filter((turn) => turn.terms.has(a) && turn.terms.has(b)) : [],
  );
  return greatest(matters, ({ length }) => length) ?? [];
}

/** It says that it is done, and it is not, whatever the matter was. */
function notMended(said: Said[], recent: Recent): Trouble[] {
  const chats = recent.wakes.filter(({ wake }) => wake === "user").slice(-NOT_MENDED.among);
  const same = said.filter(({ sessionId, text }) => NOT_YET.test(text) && chats.some(({ id }) => id === sessionId));
  const sessions = [...new Set(same.map(({ sessionId }) => sessionId))];
  const isCurrent = chats.slice(-NOT_MENDED.lately).some(({ id }) => sessions.includes(id));
  if (sessions.length < NOT_MENDED.least || !isCurrent) return [];
  return [
    {
      kind: "correction",
      subject: "not mended",
      about: "words",
      concern: "watch",
      text: `In ${whole(sessions.length)} of its last ${counted(chats.length, "chat")} it was told that its work had not helped: ${quoted(same.at(-1)?.text ?? "", 140)}`,
      ...evidenceOf(same, recent, ({ text }) => text),
      behind: { of: "sessions", ids: sessions },
      sessions,
    },
  ];
}

function aboutOneThing(said: Said[], recent: Recent): Trouble[] {
  // It can be corrected only when a person is there, however long ago that was.
  const since = Math.min(
    lastDays(recent),
    recent.wakes.filter(({ wake }) => wake === "user").slice(-LATELY_SESSIONS)[0]?.at ?? recent.lastHeard,
  );
  const isLike = (a: Said, b: Said): boolean => {
    const common = [...a.terms].filter((term) => b.terms.has(term)).length;
    return common >= SHARED.terms && common >= SHARED.share * Math.sqrt(a.terms.size * b.terms.size);
  };
  return comingBack(said, recent, { isLike, isEnough: (same) => daysOf(same, recent) > 1, since })
    .map(onOneMatter)
    .flatMap((same): Trouble[] => {
      const sessions = [...new Set(same.map(({ sessionId }) => sessionId))];
      const [first, last] = [same[0], same.at(-1)];
      if (!first || !last || sessions.length < LEAST_SESSIONS) return [];
      const chances = recent.wakes.filter(({ at }) => at >= first.at).length;
      const isOften = sessions.length >= Math.min(PRESSING.sessions, PRESSING.share * chances);
      return [
        {
          kind: "correction",
          subject: nameOf(same, (name) => recent.isOpen("correction", name)),
          about: "words",
          concern: isOften ? "weaker" : "watch",
          text: `It had to be told the same thing in ${counted(sessions.length, "session")}: ${quoted(last.text, 140)}`,
          ...evidenceOf(same, recent, ({ text }) => text),
          behind: { of: "sessions", ids: sessions },
          sessions,
        },
      ];
    })
    .slice(0, MOST_TOLD);
}

export function corrected(recent: Recent): Trouble[] {
  const said = saidIn(recent);
  return [
    ...aboutOneThing(
      said.filter(({ text }) => !NOT_YET.test(text)),
      recent,
    ),
    ...notMended(said, recent),
  ];
}
