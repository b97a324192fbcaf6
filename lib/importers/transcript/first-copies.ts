import type { AttemptInput } from "../../schema/records";

/** A fork or a side chain repeats earlier calls under the same ids. This lets each through once, in its first session. */
export class FirstCopies {
  private readonly settled = new Set<AttemptInput["id"]>();
  private readonly open = new Map<AttemptInput["id"], AttemptInput>();

  /** The attempt to record, if this copy tells anything new. */
  admit(attempt: AttemptInput): AttemptInput | undefined {
    const { id, outcome, note } = attempt;
    if (this.settled.has(id)) return undefined;
    const earlier = this.open.get(id);
    if (outcome === "unknown") {
      if (earlier) return undefined;
      this.open.set(id, attempt);
      return attempt;
    }
    this.settled.add(id);
    this.open.delete(id);
    return earlier ? { ...earlier, outcome, note } : attempt;
  }
}
