import type { ReactNode } from "react";
import { describeInference } from "@/lib/mind/ghosts/words";
import type { Ghost } from "@/lib/schema/ghosts/ghosts";
import { useAgent } from "../data/current-agent";
import { RowsLink } from "../records/rows-link";
import { Card } from "../ui/card";
import { formatDay } from "../ui/dates";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";
import { GhostSteps } from "./ghost-steps";

export function GhostsCard({ ghosts }: { ghosts: Ghost[] }): ReactNode {
  const { href, timeZone } = useAgent();
  const evidenceOf = (ghost: Ghost): ReactNode =>
    ghost.source === "aim" ? (
      <Link href={href("/review")}>{describeInference(ghost)}</Link>
    ) : (
      <>
        <RowsLink {...ghost.rows} count={ghost.count}>
          {describeInference(ghost)}
        </RowsLink>
        , last on {formatDay(ghost.lastAt, timeZone)}.
        {ghost.workedAt && ` It has worked since ${formatDay(ghost.workedAt, timeZone)}.`}
      </>
    );
  return (
    <Card
      title="Ghosts"
      className="lg:col-span-3"
      intro="What it reached for and did not find, and what keeps coming back in its journal. Each is a dotted spoke on the portrait."
    >
      <ItemList>
        {ghosts.map((ghost) => (
          <Item
            key={ghost.key}
            title={<span className="font-serif text-xl text-wish italic">{ghost.label}</span>}
            detail={evidenceOf(ghost)}
          >
            <GhostSteps ghost={ghost} />
          </Item>
        ))}
      </ItemList>
    </Card>
  );
}
