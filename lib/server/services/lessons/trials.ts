// Works out how each lesson stands from the records, and stores the verdicts, which the briefing and the findings read.

import { DAY_MS } from "../../../common/calendar";
import { appliesIn, audienceOf } from "../../../mind/lessons/hand-out";
import { type Conduct, seenIn } from "../../../mind/lessons/mistake";
import { halfOf, hitsStillNeeded, judge, LONGEST_TRIAL, relapseIn, type Seen } from "../../../mind/lessons/trial";
import type { Hindrance } from "../../../mind/lessons/words";
import type { Half, Halves, LessonVerdict } from "../../../schema/lessons/lessons";
import { type AgentRow, changeAgent } from "../../db/agents/agents";
import { database } from "../../db/client";
import { findConduct, findLatestSessions, findSourcesOf, type Placed } from "../../db/lessons/conduct";
import { type Briefed, findBriefed } from "../../db/lessons/handouts";
import { findLessons, type LessonRow, updateLesson } from "../../db/lessons/lessons";

export type Progress = {
  verdict: LessonVerdict | null;
  halves: Halves | null;
  isOver: boolean;
  since: Half | null;
  /** The sessions that its verdict rests on and that made the mistake, oldest first. */
  hits: { id: string; at: number }[];
  hindrance: Hindrance;
};

type Observed = Briefed & Seen;

const WATCHED_SESSIONS = 500;
const PACE = { sessions: 300, days: 28 };

function asOne(conversation: Conduct[]): Conduct {
  return {
    used: conversation.flatMap(({ used }) => used),
    endings: conversation.flatMap(({ endings }) => endings),
    corrections: conversation.flatMap(({ corrections }) => corrections),
    writing: conversation.flatMap(({ writing }) => writing),
    hadPerson: conversation.some(({ hadPerson }) => hadPerson),
  };
}

export function hasMistake({ signature, phrase }: Pick<LessonRow, "signature" | "phrase">): boolean {
  return signature !== null || phrase !== null;
}

export function needsSignatures({ signature, isCorrection }: Pick<LessonRow, "signature" | "isCorrection">): boolean {
  return signature !== null || isCorrection;
}

/** One look at an agent's lessons. They are mostly tried on the same sessions, and each of those is read once. */
export class Trials {
  private readonly conduct = new Map<string, Conduct | undefined>();
  private sources?: ReturnType<typeof findSourcesOf>;
  private latest?: Promise<Placed[]>;

  constructor(
    private readonly agent: AgentRow,
    private readonly lessons: LessonRow[],
  ) {}

  async progressOf(lesson: LessonRow): Promise<Progress> {
    const { trial, verdict, halves, decidedAt } = lesson;
    const stored = { verdict, halves, isOver: decidedAt !== null, since: null, hits: [], hindrance: null };
    if (!hasMistake(lesson)) return stored;
    if (needsSignatures(lesson) && !this.agent.keepSignatures) return { ...stored, hindrance: "no-signatures" };
    if (trial && !decidedAt) return this.onTrial(lesson);
    if (verdict === "harms") return { ...stored, hits: hitsAmong(await this.tossedFor(lesson)) };

    const later = await this.observe(lesson, await findBriefed(database(), lesson, "since", WATCHED_SESSIONS));
    if (!halves || audienceOf(lesson) !== "all") return { ...stored, since: halfOf(later) };
    const start = relapseIn(later, halves);
    const watched = later.slice(start ?? 0);
    return {
      ...stored,
      verdict: start === null ? "works" : "came-back",
      since: halfOf(watched),
      hits: hitsAmong(watched),
    };
  }

  /** At the pace at which its latest sessions made the mistake. Null if none did. */
  async daysLeft(lesson: LessonRow, halves: Halves): Promise<number | null> {
    this.latest ??= findLatestSessions(database(), this.agent.id, PACE.sessions);
    const all = await this.latest;
    const newest = +(all[0]?.at ?? 0);
    const lately = all.filter(({ at }) => newest - +at <= PACE.days * DAY_MS);
    const sessions = lately.filter((one) => appliesIn(lesson, one));
    const hits = hitsAmong(
      await this.observe(
        lesson,
        sessions.map(({ id, at }) => ({ id, at, sessions: [id], wasGiven: false })),
      ),
    );
    const days = (newest - +(lately.at(-1)?.at ?? 0)) / DAY_MS;
    return hits.length > 0 && days > 0 ? (hitsStillNeeded(halves) * days) / hits.length : null;
  }

  private async onTrial(lesson: LessonRow): Promise<Progress> {
    const briefed = await findBriefed(database(), lesson, "tossed", LONGEST_TRIAL);
    const sessions = await this.observe(lesson, briefed);
    const { verdict, halves } = judge(sessions);
    const isProven = verdict === "works" || verdict === "harms";
    const isSpent = sessions.length > 0 && briefed.length >= LONGEST_TRIAL;
    return {
      verdict: isSpent && !isProven ? "no-effect" : verdict,
      halves,
      isOver: isProven || isSpent,
      since: null,
      hits: hitsAmong(sessions),
      hindrance: briefed.length === 0 ? "not-asked" : sessions.length === 0 ? "not-recorded" : null,
    };
  }

  private async tossedFor(lesson: LessonRow): Promise<Observed[]> {
    return this.observe(lesson, await findBriefed(database(), lesson, "tossed", LONGEST_TRIAL));
  }

  /** Leaves out those of which nothing is recorded yet. */
  private async observe(lesson: LessonRow, briefed: Briefed[]): Promise<Observed[]> {
    const { agent, lessons, conduct } = this;
    const unread = [...new Set(briefed.flatMap(({ sessions }) => sessions))].filter((id) => !conduct.has(id));
    const withWriting = lessons.some(({ phrase, isCorrection }) => phrase !== null && !isCorrection);
    const found = await findConduct(database(), agent.id, unread, { withWriting });
    for (const id of unread) conduct.set(id, found.get(id));

    const conversationOf = ({ sessions }: Briefed): Conduct[] => sessions.flatMap((id) => conduct.get(id) ?? []);
    const recorded = briefed.filter((one) => conversationOf(one).length > 0);
    if (recorded.length === 0) return [];
    const seen = seenIn(recorded.map(conversationOf).map(asOne), lesson, await this.toolsThatGave(lesson.signature));
    return recorded.map((one, place) => ({ ...one, ...(seen[place] as Seen) }));
  }

  private async toolsThatGave(signature: string | null): Promise<string[]> {
    if (signature === null) return [];
    const signatures = this.lessons.flatMap((lesson) => lesson.signature ?? []);
    this.sources ??= findSourcesOf(database(), this.agent.id, signatures);
    return (await this.sources).find((source) => source.signature === signature)?.tools ?? [];
  }
}

function hitsAmong(sessions: Observed[]): Progress["hits"] {
  return sessions.flatMap(({ hit, at, sessions: [id] }) => (hit && id ? { id, at: +at } : []));
}

/** A verdict that another process has stored meanwhile, or a trial that the operator has ended, stands. */
export async function storeVerdict(agent: AgentRow, lesson: LessonRow, progress: Progress): Promise<LessonRow> {
  const { verdict, halves, isOver } = progress;
  if (verdict === lesson.verdict && isOver === (lesson.decidedAt !== null)) return lesson;
  return changeAgent(agent, async (tx) => {
    const current = (await findLessons(tx, agent.id)).find(({ id }) => id === lesson.id);
    if (!current?.trial || current.verdict !== lesson.verdict) return current ?? lesson;
    const changes = { verdict, ...(isOver && halves && !current.decidedAt && { halves, decidedAt: new Date() }) };
    await updateLesson(tx, current, changes);
    return { ...current, ...changes };
  });
}

/** Runs after an agent's writes. */
export async function judgeLessons(agent: AgentRow): Promise<void> {
  const live = (await findLessons(database(), agent.id)).filter((one) => one.trial && audienceOf(one) !== "none");
  const trials = new Trials(agent, live);
  for (const lesson of live) await storeVerdict(agent, lesson, await trials.progressOf(lesson));
}
