import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import type { Review, RulesPreview } from "@/lib/schema/review/review";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Link } from "../ui/link";
import { Loaded } from "../ui/states";

const KINDS = { activities: "Activity", triggers: "Trigger", outcomes: "Outcome" } as const;

function Effects({ review, preview }: { review: Review; preview: RulesPreview }): ReactNode {
  return (Object.keys(KINDS) as (keyof typeof KINDS)[])
    .filter((kind) => review[kind].length > 0)
    .map((kind) => (
      <table key={kind} className="data-table mb-4 table-fixed">
        <thead>
          <tr>
            <th className="w-28 sm:w-44">{KINDS[kind]}</th>
            <th>If a session says</th>
            <th className="number w-16">Sessions</th>
          </tr>
        </thead>
        <tbody>
          {preview[kind].map(({ name, sessions }) => (
            <tr key={name}>
              <th className="wrap-anywhere">{name}</th>
              <td dir="auto" className="text-[13px] text-muted wrap-anywhere">
                {review[kind].find((marks) => marks.name === name)?.phrases.join(", ") ?? "none of those"}
              </td>
              <td className="number">{whole(sessions)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    ));
}

export function RulesCard({ review, hasRules }: { review: Review; hasRules: boolean }): ReactNode {
  const { href } = useAgent();
  const { isAccepted, activities, triggers, outcomes } = review;
  const isOpen = !isAccepted && activities.length + triggers.length + outcomes.length > 0;
  const preview = useAgentQuery("GET /api/v1/agents/{agent}/review/rules", {}, { enabled: isOpen });
  const accept = useAgentAction("PUT /api/v1/agents/{agent}/review/rules", {
    done: "Its sessions now follow these rules.",
  });
  const undo = useAgentAction("DELETE /api/v1/agents/{agent}/review/rules", { done: "The rules are as they were." });
  if (!isOpen && !hasRules) return null;
  const actions = (
    <>
      {hasRules && (
        <Button small disabled={undo.isPending} onClick={() => undo.mutate({})}>
          {isAccepted ? "Undo" : "Undo the earlier rules"}
        </Button>
      )}
      {isOpen && (
        <Button small tone="primary" disabled={accept.isPending} onClick={() => accept.mutate({})}>
          Accept the rules
        </Button>
      )}
    </>
  );
  return (
    <Card title={isOpen ? "Proposed rules" : "Rules"} aside={actions}>
      {isOpen ? (
        <Loaded query={preview}>
          {(effects) => (
            <>
              <p className="-mt-1 mb-4 max-w-prose text-[13px] text-muted">
                What they would infer for its {counted(effects.sessions, "session")}, and for those to come. What was
                declared, or set by you, stays.
              </p>
              <Effects review={review} preview={effects} />
            </>
          )}
        </Loaded>
      ) : (
        <p className="text-[13px] text-muted">
          Its sessions follow a review’s rules. <Link href={href()}>See the portrait</Link>, or{" "}
          <Link href={href("/types")}>edit the activities</Link>.
        </p>
      )}
    </Card>
  );
}
