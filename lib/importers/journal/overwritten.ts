// The entries that a journal once held. A loop often begins its journal anew, or cuts it down to the latest few.
import { marksIn } from "../history/signs";
import type { Log } from "../log";
import type { JournalEntry } from "./entries";
import { timeOfStamp } from "./stamps";
import { asMarkdown } from "./text";

/** A file that is written over in every session is followed back this far. */
const MOST_CHARACTERS = 2_000_000;

/** It leaves out the title, so that an entry which was only reworded is not taken for a second one. */
function keyOf({ stamp, heading }: JournalEntry): string {
  return [timeOfStamp(stamp), ...marksIn(heading)].join();
}

/** The dated entries of a journal's earlier texts that `present` lacks, each as it last stood. */
export async function overwrittenEntries(
  log: Log,
  present: JournalEntry[],
  entriesOf: (text: string) => JournalEntry[],
): Promise<JournalEntry[]> {
  const [known, lost]: [Set<string>, JournalEntry[]] = [new Set(present.map(keyOf)), []];
  let read = 0;
  for await (const version of log.overwritten?.() ?? []) {
    const own = entriesOf(asMarkdown(version, log.path)).filter(
      (entry) => timeOfStamp(entry.stamp) && !known.has(keyOf(entry)),
    );
    for (const entry of own) {
      known.add(keyOf(entry));
      lost.push(entry);
    }
    read += version.length;
    if (read > MOST_CHARACTERS) break;
  }
  return lost;
}
