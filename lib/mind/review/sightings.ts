// Counts where a finding's or an aim's phrases are seen, a page of passages at a time.

import { sort } from "d3-array";
import { type Day, dayAt } from "../../common/calendar";
import type { Proposals, Sightings } from "../../schema/review/review";
import { mentions } from "../curation/classify";
import { isEvidence, type Passage, plain } from "./passages";

export type PlainPassage = Passage & { plain: string };

const IDS_KEPT = 1000;

export const UNSEEN: Sightings = {
  days: [],
  firstAt: null,
  lastAt: null,
  sessions: 0,
  sessionIds: [],
  entryIds: [],
  types: [],
};

export function withPlain(passage: Passage): PlainPassage {
  return { ...passage, plain: plain(passage.text) };
}

export function showsFinding({ phrases }: Proposals["findings"][number], passage: PlainPassage): boolean {
  return isEvidence(passage) && phrases.some((phrase) => passage.plain.includes(phrase));
}

/** Only what a session says of itself counts, and its phrases match as those of a type rule do. */
export function aimMatcher({ phrases }: Proposals["aims"][number]): (passage: PlainPassage) => boolean {
  const words = phrases.map((phrase) => phrase.replace(/[^*]+/, plain));
  return (passage) =>
    (passage.of === "session" || passage.of === "entry") &&
    Boolean(passage.sessionId) &&
    words.some((word) => mentions(passage.plain, word));
}

export class Counter {
  private readonly days: Set<string>;
  private readonly types: Map<string | null, number>;
  private readonly sessions: Map<string, number>;
  private readonly entryIds: string[];
  private readonly sightings: Sightings;
  private day?: Day;

  /** It goes on from `earlier`. */
  constructor(
    private readonly matches: (passage: PlainPassage) => boolean,
    private readonly zone: string,
    earlier: Sightings = UNSEEN,
  ) {
    this.sightings = { ...earlier };
    this.days = new Set(earlier.days);
    this.types = new Map(earlier.types);
    this.sessions = new Map(earlier.sessionIds.map((id) => [id, 0]));
    this.entryIds = [...earlier.entryIds];
  }

  add(passage: PlainPassage): void {
    if (!this.matches(passage)) return;
    const { at, id, sessionId, type = null } = passage;
    if (!this.day || at < this.day.from || at >= this.day.to) this.day = dayAt(at, this.zone);
    this.days.add(this.day.day);
    this.sightings.firstAt = Math.min(at, this.sightings.firstAt ?? at);
    this.sightings.lastAt = Math.max(at, this.sightings.lastAt ?? at);
    if (id) this.entryIds.push(id);
    if (!sessionId || this.sessions.has(sessionId)) return;
    this.sessions.set(sessionId, at);
    this.sightings.sessions += 1;
    this.types.set(type, (this.types.get(type) ?? 0) + 1);
  }

  result(): Sightings {
    return {
      ...this.sightings,
      days: [...this.days].sort(),
      types: [...this.types],
      sessionIds: sort(this.sessions, ([, at]) => at)
        .slice(-IDS_KEPT)
        .map(([id]) => id),
      entryIds: this.entryIds.slice(-IDS_KEPT),
    };
  }
}
