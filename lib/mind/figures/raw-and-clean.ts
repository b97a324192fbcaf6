import { greatest } from "d3-array";
import { percent, whole } from "../../common/words";
import type { Spoke } from "../../schema/figures/portrait";
import { UNMEASURED } from "./spokes";
import { judgedCount } from "./strength";

/** The spoke that the excluded records slander most, in a sentence. */
export function describeDistortion(raw: Spoke[], clean: Spoke[]): string {
  const cleanFailures = new Map(clean.map(({ key, failed }) => [key, failed]));
  const noiseOf = ({ key, failed }: Spoke): number => failed - (cleanFailures.get(key) ?? 0);
  const worst = greatest(raw, noiseOf);
  if (!worst || noiseOf(worst) <= 0) return "No failure is set aside in this period.";
  const part = noiseOf(worst) === worst.failed ? "all" : `${whole(noiseOf(worst))} of ${whole(worst.failed)}`;
  return `${worst.label} shows ${percent(worst.failed / judgedCount(worst))} failure, of which ${part} were self-tests or noise.`;
}

/** The clean portrait in the raw one's slots, so that the two can be compared spoke by spoke. */
export function inSlotsOf(raw: Spoke[], clean: Spoke[]): Spoke[] {
  const own = new Map(clean.map((spoke) => [spoke.key, spoke]));
  return raw.map(({ key, label, group }) => own.get(key) ?? { key, label, group, ...UNMEASURED, wish: null });
}
