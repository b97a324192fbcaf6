import type { Notes } from "../../schema/notes";

/** A percentage, a fraction, a decimal or a count. A digit within a name, as in S3 or Python 3, is none of these. */
const FIGURE =
  /\d[\d.,]*\s*(?:%|per ?cent)|\b\d+\s*(?:\/|(?:out )?of)\s*\d+|\b0[.,]\d+|(?<![\w-])\d[\d,]* (?:\w+ )?(?:sessions?|attempts?|times|wakes?|failures?|successes|projects?)\b/i;

/** The first figure in the notes, if they hold one. */
export function figureIn(notes: Notes): string | undefined {
  return FIGURE.exec(JSON.stringify(notes).replaceAll("\\n", " "))?.[0];
}
