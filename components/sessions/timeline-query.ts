const SESSIONS_SHOWN = 180;

/** The timeline ignores the list's filters, since a streak is only a streak among all the sessions. */
export function timelineQuery(period?: string): { period?: string; limit: number } {
  return { period, limit: SESSIONS_SHOWN };
}
