import type { ReactNode } from "react";
import { counted, listed } from "@/lib/common/words";
import type { Overview } from "@/lib/schema/figures/views";
import { useAgent } from "../data/current-agent";
import { useIsRaw } from "../data/raw";
import { CountedLink } from "../records/rows-link";
import { Link } from "../ui/link";
import { hasPortrait } from "./query";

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

/** What is left out for want of data, folded into one line, each with how to get it. */
function Lacking({ overview }: { overview: Overview }): ReactNode {
  const { href } = useAgent();
  const { sessions, outcomes, usage, distribution } = overview.mind;
  const hasSessions = sessions.total > 0;
  const lacking = [
    !hasPortrait(overview) && ["a portrait", "Import transcripts, or a log of tool calls", "/import"],
    hasSessions && distribution.length === 0 && ["activities", "Let rules sort its sessions", "/types"],
    hasSessions && outcomes.unknown === sessions.total && ["results", "Say how its sessions ended", "/sessions"],
    hasSessions &&
      usage.input + usage.output === 0 &&
      !usage.cost && ["cost", "Import a log that has tokens", "/import"],
  ].filter((entry) => entry !== false);
  if (lacking.length === 0) return null;
  const names = lacking.map(([name = ""]) => name);
  return (
    <details>
      <summary className="quiet-link w-fit py-0.5">With more data, this page would show {listed(names, 4)}</summary>
      <ul className="mt-1 grid gap-1.5 pl-3.5">
        {lacking.map(([name, remedy, path]) => (
          <li key={name}>
            <CountedLink href={href(path)}>{remedy}</CountedLink>, for {name}.
          </li>
        ))}
      </ul>
    </details>
  );
}

/** What the figures leave out. */
export function Footnotes({ overview }: { overview: Overview }): ReactNode {
  return (
    <div className="mt-4 grid gap-1 px-1 text-[13px] text-muted">
      <SetAside overview={overview} />
      <Lacking overview={overview} />
    </div>
  );
}
