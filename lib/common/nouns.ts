// What people read for the names that the API keeps: an attempt is a call, a type an activity, and a skill a tool.

import { counted } from "./words";

const RECORDS = { sessions: "session", attempts: "call", reflections: "reflection" };
const FIELDS = new Map([
  ["type", "activity"],
  ["skill", "tool"],
  ["wake", "started by"],
]);

export function recordNoun(kind: keyof typeof RECORDS): string {
  return RECORDS[kind];
}

/** "3 calls" */
export function countedRecords(count: number, kind: keyof typeof RECORDS): string {
  return counted(count, RECORDS[kind]);
}

export function fieldNoun(field: string): string {
  return FIELDS.get(field) ?? field;
}

/** "an activity", "a trigger" */
export function aFieldNoun(field: string): string {
  const noun = fieldNoun(field);
  return `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;
}
