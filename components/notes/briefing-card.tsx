import { type ReactNode, useState } from "react";
import type { BriefingQuery } from "@/lib/schema/gate/claims";
import { pickQuery } from "../data/pick";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Checkbox } from "../ui/field";
import { Snippet } from "../ui/snippet";
import { Loaded } from "../ui/states";

export function BriefingCard({ person }: { person?: string }): ReactNode {
  const [figures, setFigures] = useState(false);
  const query = { ...pickQuery<BriefingQuery>({ person }, ["person"]), ...(figures && { figures }) };
  const briefing = useAgentQuery("GET /api/v1/agents/{agent}/briefing", { query });
  return (
    <Card
      title="The briefing"
      intro="What a session would be given now, apart from the lessons that are on trial or only for some projects or jobs. Its notes come as fragments, shuffled anew each time."
      aside={
        <>
          <Checkbox checked={figures} onChange={(event) => setFigures(event.target.checked)}>
            With figures
          </Checkbox>
          <Button small onClick={() => void briefing.refetch()}>
            Shuffle
          </Button>
        </>
      }
    >
      <Loaded query={briefing}>{({ text }) => <Snippet label="the briefing">{text}</Snippet>}</Loaded>
    </Card>
  );
}
