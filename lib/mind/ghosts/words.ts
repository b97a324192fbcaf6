import { counted, whole } from "../../common/words";
import type { Inference } from "../../schema/ghosts/ghosts";

/** A ghost's evidence, as a phrase. */
export function describeInference({ source, count, days }: Inference): string {
  const spread = days > 1 ? ` on ${counted(days, "day")}` : "";
  const entries = counted(count, "entry", "entries");
  if (source === "aim") return "an aim that it states, and that no session served";
  if (source === "wish") return `wished for in ${entries}${spread}`;
  if (source === "promise") return `promised in ${entries}${spread}`;
  return `a missing ${source}, reached for ${count === 1 ? "once" : counted(count, "time")}${spread}`;
}

/** The same, short enough to go under a spoke's name. */
export function captionOfInference({ source, count }: Inference): string {
  if (source === "aim") return "unserved aim";
  const verb = source === "wish" ? "wished" : source === "promise" ? "promised" : "missed";
  return `${verb} ${whole(count)}× · inferred`;
}
