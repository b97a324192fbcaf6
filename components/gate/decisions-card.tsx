import { type ComponentProps, type ReactNode, useState } from "react";
import type { ClaimVerdict, Decision, DecisionQuery } from "@/lib/schema/gate/claims";
import { TypeSwatch } from "../activity/type-legend";
import { useAgent } from "../data/current-agent";
import { pickQuery } from "../data/pick";
import { useAgentQuery } from "../data/use-agent-query";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Select } from "../ui/field";
import { Link } from "../ui/link";
import { Scroller } from "../ui/scroller";
import { Snippet } from "../ui/snippet";
import { Empty, Loaded } from "../ui/states";

const VERDICTS: Record<ClaimVerdict, { label: string; tone: ComponentProps<typeof Badge>["tone"] }> = {
  granted: { label: "granted", tone: "plain" },
  refused: { label: "refused", tone: "danger" },
  watched: { label: "would be refused", tone: "wish" },
  request: { label: "exempt: request", tone: "accent" },
  focus: { label: "exempt: focus", tone: "accent" },
};

const FILTERS = [
  { value: "", label: "all decisions" },
  ...Object.entries(VERDICTS).map(([value, { label }]) => ({ value, label })),
];

function DecisionRow({ decision }: { decision: Decision }): ReactNode {
  const { href, timeZone } = useAgent();
  const { at, sessionId, type, trigger, verdict, breach, steered, offered, looksLike } = decision;
  const when = formatMoment(at, timeZone);
  return (
    <tr>
      <th scope="row">
        {verdict === "refused" ? (
          when
        ) : (
          <Link className="quiet-link" href={href("/sessions", { session: sessionId })}>
            {when}
          </Link>
        )}
      </th>
      <td>
        <TypeSwatch type={type.key} /> {type.label}
      </td>
      <td>
        <Badge tone={VERDICTS[verdict].tone}>{VERDICTS[verdict].label}</Badge>
      </td>
      <td className="text-[13px] text-muted wrap-anywhere">
        {looksLike && <Badge tone="wish">looks like {looksLike.label}</Badge>}{" "}
        {breach?.reason ?? (steered ? "Steered here by the refusal before." : trigger && `Its trigger: ${trigger}.`)}
        {offered.length > 0 && <p>Offered instead: {offered.join(", ")}.</p>}
      </td>
    </tr>
  );
}

function FirstClaim({ hasTypes }: { hasTypes: boolean }): ReactNode {
  const { command, flags } = useAgent();
  return (
    <>
      <Empty title="No claims yet">
        The gate acts only when the agent asks it. Either of these makes it ask at the start of every session.
      </Empty>
      <div className="grid gap-2">
        <Snippet label="the command for a cron job">{`${command} run ${flags}${hasTypes ? "" : " --type Build"} -- ./my-agent`}</Snippet>
        <Snippet label="the command for Claude Code">{`${command} hooks install ${flags}`}</Snippet>
      </div>
    </>
  );
}

export function DecisionsCard({ hasTypes }: { hasTypes: boolean }): ReactNode {
  const [verdict, setVerdict] = useState("");
  const [cursors, setCursors] = useState<string[]>([]);
  const query = pickQuery<Partial<DecisionQuery>>({ verdict, before: cursors.at(-1) }, ["verdict", "before"]);
  const log = useAgentQuery("GET /api/v1/agents/{agent}/claims", { query });
  const filter = (value: string): void => {
    setVerdict(value);
    setCursors([]);
  };
  return (
    <Card
      title="Decisions"
      aside={
        <Select aria-label="Show" choices={FILTERS} value={verdict} onChange={(event) => filter(event.target.value)} />
      }
    >
      <Loaded query={log}>
        {({ decisions, next }) =>
          decisions.length === 0 ? (
            verdict ? (
              <Empty title="None of that kind" />
            ) : (
              <FirstClaim hasTypes={hasTypes} />
            )
          ) : (
            <>
              <Scroller label="Decision log">
                <table className="data-table stacked-table sm:min-w-[700px] sm:table-fixed">
                  <thead>
                    <tr>
                      <th className="w-36">When</th>
                      <th className="w-28">Claim</th>
                      <th className="w-34">Answer</th>
                      <th>Why</th>
                    </tr>
                  </thead>
                  <tbody className="sm:*:*:not-last:truncate">
                    {decisions.map((decision) => (
                      <DecisionRow key={decision.at} decision={decision} />
                    ))}
                  </tbody>
                </table>
              </Scroller>
              <nav aria-label="Pages" className="mt-3 flex justify-between">
                <Button small disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
                  Newer
                </Button>
                <Button
                  small
                  disabled={!next || log.isPlaceholderData}
                  onClick={() => next && setCursors([...cursors, next])}
                >
                  Older
                </Button>
              </nav>
            </>
          )
        }
      </Loaded>
    </Card>
  );
}
