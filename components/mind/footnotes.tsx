import type { ReactNode } from "react";
import { counted, listed } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { ReviewOffer } from "../review/offer";
import { Link } from "../ui/link";

function SetAside({ overview: { mind, period } }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const raw = useIsRaw();
  const counts = {
    session: mind.sessions.excluded,
    call: mind.attempts.excluded,
    reflection: mind.reflections.excluded,
  };
  const parts = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  if (raw)
    return (
      <p>
        Self-tests are let in. <Link href={href("", { period: period.name })}>Set them aside</Link>
      </p>
    );
  if (parts.length === 0) return null;
  return (
    <p>
      Set aside as self-tests or noise: {listed(parts)}.{" "}
      <Link href={href("/self-image", { period: period.name })}>See the difference</Link>
    </p>
  );
}

/** What the figures are held against and leave out, and how to get an activity table where there is none. */
export function Footnotes({ overview }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const { before, evidence, period } = overview;
  const { sessions, distribution } = overview.mind;
  return (
    <div className="mt-4 grid gap-1 px-1 text-[13px] text-muted">
      <p className="empty:hidden">
        {before && `“Before” is ${before.period.label}. `}
        {evidence.label !== period.label &&
          `The portrait, and what it is strongest and weakest at, go by ${evidence.label.replace(/^\p{L}/u, (first) => first.toLowerCase())}.`}
      </p>
      <SetAside overview={overview} />
      {sessions.total > 0 && distribution.length === 0 && (
        <p>
          Its sessions don’t say which activity they were. <Link href={href("/types")}>Let rules sort them</Link>
        </p>
      )}
      {overview.status !== "unknown" && <ReviewOffer />}
    </div>
  );
}
