import { corrected } from "./corrections";
import { sameEntries } from "./entries";
import { recurringErrors } from "./errors";
import { failingWakes } from "./failing";
import { jobsInTrouble } from "./jobs";
import { inLoops } from "./loops";
import type { Recent, Trouble } from "./recent";
import { inRuts } from "./ruts";
import { costJump } from "./spending";
import { atAStandstill } from "./standstill";
import { writtenAgain } from "./written";

/** Of two that tell of the same sessions, the one that is listed first here is kept. */
const FINDERS = [
  jobsInTrouble,
  failingWakes,
  inRuts,
  inLoops,
  costJump,
  writtenAgain,
  sameEntries,
  atAStandstill,
  corrected,
  recurringErrors,
];

export function troubleIn(recent: Recent): Trouble[] {
  return FINDERS.flatMap((find) => find(recent));
}
