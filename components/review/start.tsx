// Starting a review from the page: who gets what is shown before anything is sent.

import { type ReactNode, useEffect, useState } from "react";
import { counted, whole } from "@/lib/common/words";
import type { ReviewState } from "@/lib/schema/review/review";
import type { Reviewer } from "@/lib/schema/review/terms";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { Dialog } from "../ui/dialog";
import { Checkbox, Field, Select } from "../ui/field";
import { Snippet } from "../ui/snippet";
import { Loaded } from "../ui/states";

type Props = { state: ReviewState; onClose: () => void };

function Consent({ state, first, onClose }: Props & { first: Reviewer }): ReactNode {
  const [reviewer, setReviewer] = useState(state.weekly?.with ?? first);
  const [isWeekly, setWeekly] = useState(state.weekly !== null);
  const request = useAgentQuery("GET /api/v1/agents/{agent}/review/request", { query: { with: reviewer } });
  const start = useAgentAction("POST /api/v1/agents/{agent}/review/run");
  const repeat = useAgentAction("PUT /api/v1/agents/{agent}/review/weekly");
  const send = (): void =>
    start.mutate(
      { body: { with: reviewer } },
      { onSuccess: () => repeat.mutate({ body: { with: isWeekly ? reviewer : null } }, { onSettled: onClose }) },
    );
  return (
    <div className="grid gap-4">
      <Field label="To">
        <Select
          value={reviewer}
          choices={state.reviewers.map(({ name, recipient }) => ({ value: name, label: recipient }))}
          onChange={(event) => setReviewer(event.target.value as Reviewer)}
        />
      </Field>
      <Loaded query={request} className="h-64">
        {({ parts, characters, tokens, instructions, excerpt }) => (
          <div className="grid min-w-0 gap-3">
            <table className="data-table text-[13px]">
              <thead>
                <tr>
                  <th>About {counted(tokens, "token")}, with our instructions</th>
                  <th className="number">{counted(characters, "character")}</th>
                </tr>
              </thead>
              <tbody>
                {parts.map((part) => (
                  <tr key={part.title}>
                    <td>{part.title}</td>
                    <td className="number">{whole(part.characters)}</td>
                  </tr>
                ))}
              </tbody>
            </table>
            <details>
              <summary className="link">Read all that will be sent</summary>
              <textarea
                readOnly
                aria-label="The request"
                className="mt-2 h-72 w-full rounded-xl bg-wash p-3 font-mono text-xs"
                value={`${instructions}\n\n${excerpt}`}
              />
            </details>
          </div>
        )}
      </Loaded>
      <div className="flex flex-wrap items-center justify-between gap-3">
        <Checkbox checked={isWeekly} onChange={(event) => setWeekly(event.target.checked)}>
          Repeat it each week, without asking
        </Checkbox>
        <Button
          tone="primary"
          disabled={!request.data || request.isPlaceholderData || start.isPending || repeat.isPending}
          onClick={send}
        >
          Send it
        </Button>
      </div>
    </div>
  );
}

export function StartDialog({ state, onClose }: Props): ReactNode {
  const { command, flags } = useAgent();
  const [first] = state.reviewers;
  const description = first
    ? "The excerpt is redacted, and holds no private file. The model gets no tools."
    : "This server has no model endpoint, and finds neither Claude Code nor Codex. Run this where one of them is installed. With --dry-run it prints what it would send, and sends nothing.";
  return (
    <Dialog wide title="Review with your own model" description={description} onClose={onClose}>
      {first ? (
        <Consent state={state} first={first.name} onClose={onClose} />
      ) : (
        <Snippet label="the command">{`${command} review ${flags} --with claude`}</Snippet>
      )}
    </Dialog>
  );
}

export function Progress({ since }: { since: string }): ReactNode {
  const stop = useAgentAction("DELETE /api/v1/agents/{agent}/review/run", { done: "Stopped. Nothing was changed." });
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSeconds(Math.max(0, Math.round((Date.now() - Date.parse(since)) / 1000))), 1000);
    return () => clearInterval(timer);
  }, [since]);
  return (
    <Card>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <span className="size-2.5 rounded-full bg-accent motion-safe:animate-pulse" />
        <p role="status" className="min-w-0 flex-1 basis-48">
          The model is reading the excerpt. That can take some minutes, and you need not stay.
        </p>
        <span className="text-muted tabular-nums">
          {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, "0")}
        </span>
        <Button small onClick={() => stop.mutate({})}>
          Stop
        </Button>
      </div>
    </Card>
  );
}
