import { type ReactNode, useState } from "react";
import { aFieldNoun, fieldNoun } from "@/lib/common/nouns";
import { counted, percent, whole } from "@/lib/common/words";
import type { SessionRow } from "@/lib/schema/records/rows";
import { ratio } from "@/lib/stats/ratio";
import { useAgent } from "../data/current-agent";
import { useAgentQuery } from "../data/use-agent-query";
import { SessionFacts } from "../sessions/session-facts";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { formatMoment } from "../ui/dates";
import { Checkbox } from "../ui/field";
import { Stat } from "../ui/stat";
import { Empty, Loaded, Loading } from "../ui/states";
import type { QueueChoice } from "./query";
import { TagKeys } from "./tag-keys";
import { type Step, useQueue } from "./use-queue";
import { useTagOptions } from "./use-tag-options";

const UP_NEXT = 12;

function Progress({ choice, remaining, last }: { choice: QueueChoice; remaining: number; last?: Step }): ReactNode {
  const total =
    useAgentQuery("GET /api/v1/agents/{agent}/mind", { query: { period: choice.period } }).data?.sessions.total ?? 0;
  const done = Math.max(0, total - remaining);
  const share = ratio(done, total);
  return (
    <Card>
      <dl>
        <Stat label={choice.all ? "Corrected" : `Sessions with ${aFieldNoun(choice.field)}`} value={percent(share)}>
          {whole(done)} of {whole(total)}
        </Stat>
      </dl>
      <div className="mt-3 h-1.5 rounded-full bg-wash">
        <div className="h-full rounded-full bg-accent transition-[width]" style={{ width: `${(share ?? 0) * 100}%` }} />
      </div>
      <p role="status" className="mt-3 h-5 truncate text-[13px] text-muted">
        {last &&
          (last.value === null ? "Skipped." : `Tagged ${counted(last.rows.length, "session")} as ${last.value}.`)}
      </p>
    </Card>
  );
}

function UpNext({
  rows,
  ticked,
  onTick,
}: {
  rows: SessionRow[];
  ticked: string[];
  onTick: (ids: string[]) => void;
}): ReactNode {
  const { timeZone } = useAgent();
  const shown = rows.slice(0, UP_NEXT);
  if (shown.length < 2) return null;
  const toggleAll = (
    <Button small onClick={() => onTick(ticked.length > 0 ? [] : shown.map(({ id }) => id))}>
      {ticked.length > 0 ? "Select none" : `Select these ${shown.length}`}
    </Button>
  );
  return (
    <Card title="In the queue" aside={toggleAll} intro="Select several, and the next key tags them all.">
      <ul>
        {shown.map(({ id, summary, type, startedAt }) => (
          <li key={id} className="border-t border-line py-1">
            <Checkbox
              checked={ticked.includes(id)}
              onChange={(event) =>
                onTick(event.target.checked ? [...ticked, id] : ticked.filter((other) => other !== id))
              }
            >
              <span className="truncate">{summary ?? type?.label ?? id}</span>
              <span className="ml-auto shrink-0 text-xs text-muted">{formatMoment(startedAt, timeZone)}</span>
            </Checkbox>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Queue({ choice }: { choice: QueueChoice }): ReactNode {
  const { timeZone } = useAgent();
  const { list, unlisted, waiting, remaining, steps, take, undo, revisitSkipped } = useQueue(choice);
  const options = useTagOptions(
    choice,
    steps.flatMap(({ value }) => value ?? []),
  );
  const [ticked, setTicked] = useState<string[]>([]);
  const selected = waiting.filter(({ id }) => ticked.includes(id));
  const current = selected[0] ?? waiting[0];
  const tag = (value: string | null): void => {
    take({ rows: selected.length > 0 ? selected : waiting.slice(0, 1), value });
    setTicked([]);
  };
  const title =
    selected.length > 1
      ? `${counted(selected.length, "session")} selected`
      : current
        ? formatMoment(current.startedAt, timeZone)
        : "Queue";
  return (
    <div className="grid items-start gap-5 lg:grid-cols-[minmax(0,1.68fr)_minmax(0,1fr)]">
      <Card title={title} aside={`${whole(remaining)} to go`}>
        <div className="min-h-60 pb-4">
          <Loaded query={list}>
            {() =>
              current ? (
                <SessionFacts session={current} />
              ) : unlisted > 0 ? (
                <Loading />
              ) : (
                <Empty title={remaining === 0 ? "Nothing left to tag" : "That is the end of this pass"}>
                  {remaining === 0 ? (
                    `Every session in this period has ${aFieldNoun(choice.field)}.`
                  ) : (
                    <Button onClick={revisitSkipped}>Go through the skipped ones</Button>
                  )}
                </Empty>
              )
            }
          </Loaded>
        </div>
        <TagKeys
          field={fieldNoun(choice.field)}
          options={options}
          onTag={current && tag}
          onUndo={steps.length > 0 ? undo : undefined}
        />
      </Card>
      <div className="grid min-w-0 gap-5">
        <Progress choice={choice} remaining={remaining} last={steps.at(-1)} />
        <UpNext rows={waiting} ticked={selected.map(({ id }) => id)} onTick={setTicked} />
      </div>
    </div>
  );
}
