"use client";

import { type ReactNode, useState } from "react";
import { droppedInWords, STATE_WORDS, verdictOf } from "@/lib/mind/review/words";
import type { Review, ReviewState } from "@/lib/schema/review/review";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ConfirmButton } from "../ui/confirm-button";
import { formatDay } from "../ui/dates";
import { Item, ItemList } from "../ui/item-list";
import { Link } from "../ui/link";
import { PageHeader } from "../ui/page-header";
import { Snippet } from "../ui/snippet";
import { Loaded } from "../ui/states";
import { AimsCard } from "./aims-card";
import { RulesCard } from "./rules-card";
import { Progress, StartDialog } from "./start";
import { useReview } from "./use-review";

const TONES = { "needs-you": "danger", watch: "plain", recovered: "accent" } as const;

const PROMISES = [
  [
    "What needs you",
    "The model reads what rules cannot. Code checks each quote, counts each finding over all history, and follows it until it recovers.",
  ],
  [
    "Its own activities",
    "The model names the kinds of work that the agent really does. You see how its sessions would be sorted before you accept that.",
  ],
  [
    "Says against does",
    "What its identity files say that it is for, beside what its sessions went to. An aim with no session is a ghost.",
  ],
];

function Findings({ findings }: Review): ReactNode {
  const { href, timeZone } = useAgent();
  return (
    <Card title="Findings">
      <ItemList>
        {findings.map(({ id, state, text, quotes, phrases, lesson }) => (
          <Item
            key={id}
            title={
              <>
                <Badge tone={TONES[state]}>{STATE_WORDS[state].toLowerCase()}</Badge> {text}
              </>
            }
            detail={
              <div className="mt-2 grid gap-1.5">
                {quotes.map((quote) => (
                  <p key={quote.text} className="border-l-2 border-line pl-3">
                    <q dir="auto" className="italic">
                      {quote.text}
                    </q>{" "}
                    <span className="whitespace-nowrap">{formatDay(quote.at, timeZone)}</span>
                  </p>
                ))}
                <p>
                  Counted by {phrases.map((phrase) => `“${phrase}”`).join(", ")}.
                  {lesson && state !== "recovered" && (
                    <>
                      {" "}
                      Proposed lesson: {lesson}{" "}
                      <Link href={href("/notes", { "lesson-from": id, lesson, phrase: phrases[0] })}>
                        Make it a lesson
                      </Link>
                    </>
                  )}
                </p>
              </div>
            }
          />
        ))}
      </ItemList>
    </Card>
  );
}

function Footnotes({ review, weekly }: { review: Review; weekly: ReviewState["weekly"] }): ReactNode {
  const { timeZone } = useAgent();
  const repeat = useAgentAction("PUT /api/v1/agents/{agent}/review/weekly", {
    done: "It is no longer reviewed weekly.",
  });
  const discard = useAgentAction("DELETE /api/v1/agents/{agent}/review", { done: "Discarded." });
  return (
    <div className="flex flex-wrap items-center gap-3 text-[13px] text-muted">
      <p className="min-w-0 flex-1 basis-72">
        {droppedInWords(review.dropped)}{" "}
        {weekly && `The next weekly review is due on ${formatDay(weekly.dueAt, timeZone)}.`}
      </p>
      {weekly && (
        <Button small onClick={() => repeat.mutate({ body: { with: null } })}>
          End the weekly review
        </Button>
      )}
      <ConfirmButton
        small
        action="Discard"
        question="Discard this review?"
        consequence="Its findings and ghosts go, and the rules of every review are undone."
        onConfirm={() => discard.mutate({})}
      />
    </div>
  );
}

function Page({ state }: { state: ReviewState }): ReactNode {
  const { timeZone } = useAgent();
  const [isStarting, setStarting] = useState(false);
  const { review, runningSince, failure, hasRules, weekly } = state;
  const start = (
    <Button tone={review ? "plain" : "primary"} disabled={runningSince !== null} onClick={() => setStarting(true)}>
      {review ? "Review again" : "Start a review"}
    </Button>
  );
  return (
    <>
      <PageHeader title={review ? verdictOf(review) : "Have your own model read it."} actions={start}>
        {review
          ? `By ${review.model}, on ${formatDay(review.at, timeZone)}. Code checked its quotes, and made every count.`
          : "You see what will be sent, and to whom, before anything leaves."}
      </PageHeader>
      <div className="grid grid-cols-1 gap-4">
        {runningSince && <Progress since={runningSince} />}
        {failure && (
          <p role="alert" className="rounded-2xl border border-danger/40 bg-card p-4 text-danger wrap-anywhere">
            {failure}
          </p>
        )}
        {review ? (
          <>
            {review.findings.length > 0 && <Findings {...review} />}
            <RulesCard review={review} hasRules={hasRules} />
            {review.aims.length > 0 && <AimsCard review={review} />}
            {review.corrections.length > 0 && (
              <Card
                title="Corrections to the import"
                intro="--take names files that seem to hold history, and --skip those that seem private. Look at them first."
              >
                {review.corrections.map((command) => (
                  <Snippet key={command} label="the command">
                    {command}
                  </Snippet>
                ))}
              </Card>
            )}
            <Footnotes review={review} weekly={weekly} />
          </>
        ) : (
          <div className="grid gap-4 md:grid-cols-3">
            {PROMISES.map(([title, text]) => (
              <Card key={title} title={title}>
                <p className="text-muted">{text}</p>
              </Card>
            ))}
          </div>
        )}
      </div>
      {isStarting && <StartDialog state={state} onClose={() => setStarting(false)} />}
    </>
  );
}

export function ReviewView(): ReactNode {
  return <Loaded query={useReview()}>{(state) => <Page state={state} />}</Loaded>;
}
