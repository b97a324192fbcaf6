import { ApiError } from "@/lib/client/request";
import { fieldNoun } from "@/lib/common/nouns";

/** The API names a faulty field by its path, at the start of each clause: `rules.2.words: …`. */
const FIELD_PATH = /(?<=^|; )[a-z]\w*(\.\w+)*(?=: )/g;

/** The fields that a page labels otherwise than the API names them. */
const LABELS = new Map([
  ["maxStreak", "most in a row"],
  ["avoidLast", "avoid the last"],
  ["activityTypes", "activities"],
]);

/** `rules.2.minShare` becomes "Rule 3, min share". */
function nameField(path: string): string {
  const words = path
    .replace(/\w+/g, (name) => LABELS.get(name) ?? fieldNoun(name))
    .replace(/ies(?=\.\d)/g, "y")
    .replace(/s?\.(\d+)/g, (_, index) => ` ${Number(index) + 1}`)
    .replaceAll(".", ", ")
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export function hasStatus(error: Error | null | undefined, status: number): boolean {
  return error instanceof ApiError && error.status === status;
}

/** A failed call, in words for a person. */
export function describeFailure(error: Error): string {
  if (!(error instanceof ApiError)) return "The server could not be reached.";
  if (error.status === 401) return "You are signed out. Sign in again, and then try once more.";
  // The answer is a proxy's or the framework's.
  if (!error.body.error) return `The server could not take that request (error ${error.status}).`;
  return error.code === "invalid" ? error.message.replace(FIELD_PATH, nameField) : error.message;
}
