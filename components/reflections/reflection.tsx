import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { counted, percent, shorten } from "@/lib/common/words";
import type { ReflectionRow } from "@/lib/schema/records/rows";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { Tick } from "../records/delete-records";
import { ExcludeButton, ExcludedBadge } from "../records/exclusion";
import { RowsLink } from "../records/rows-link";
import type { Selection } from "../records/use-selection";
import { Badge } from "../ui/badge";
import { Button } from "../ui/button";
import { formatMoment } from "../ui/dates";
import { Markdown } from "../ui/markdown";
import { Loaded } from "../ui/states";

const EXCERPT_LENGTH = 420;
/** It fades out, since a cut in the text could fall inside its Markdown. */
const FOLDED = "max-h-40 overflow-hidden mask-b-from-75%";

function Repeats({ of }: { of: string }): ReactNode {
  const query = { repeatOf: of, show: "all" } as const;
  const repeats = useAgentQuery("GET /api/v1/agents/{agent}/reflections", { query: { ...query, limit: 10 } });
  return (
    <div className="mt-2 border-l-2 border-line pl-4 *:first:border-0">
      <Loaded query={repeats} className="h-16">
        {({ rows, next }) => (
          <>
            {rows.map((row) => (
              <Reflection key={row.id} row={row} />
            ))}
            {next && (
              <RowsLink of="reflections" query={query}>
                All the repeats
              </RowsLink>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}

export function Reflection({ row, selection }: { row: ReflectionRow; selection?: Selection }): ReactNode {
  const { id, at, text, wishes, ratings, repeatOf, repeats, manualRepeat } = row;
  const { timeZone } = useAgent();
  const [isWhole, setWhole] = useState(false);
  const [isUnfolded, setUnfolded] = useState(false);
  const correct = useAgentAction("PATCH /api/v1/agents/{agent}/reflections/{id}");
  const overrule = (): void =>
    correct.edit(
      { id, body: { repeat: manualRepeat === null ? !repeatOf : null } },
      {
        said: ({ original }) => (original ? `Filed under “${shorten(original, 80)}”` : "Saved."),
        undo: { id, body: { repeat: manualRepeat } },
      },
    );
  const isFolded = !isWhole && text.length > EXCERPT_LENGTH;
  return (
    <article className="border-t border-line py-3">
      <div
        className={clsx("max-w-[72ch] font-serif text-lg leading-snug", repeatOf && "text-muted", isFolded && FOLDED)}
      >
        <Markdown text={isFolded ? shorten(text, 2 * EXCERPT_LENGTH) : text} />
      </div>
      {isFolded && (
        <button type="button" className="link min-h-6 text-[13px]" onClick={() => setWhole(true)}>
          Read on
        </button>
      )}
      <footer className="mt-1 flex flex-wrap items-center gap-x-2 gap-y-1 text-[13px] text-muted">
        {selection && <Tick selection={selection} ids={[id]} label={`Select “${shorten(text, 40)}”`} />}
        <time dateTime={at}>{formatMoment(at, timeZone)}</time>
        {wishes.map(({ key, label }) => (
          <Badge key={key} tone="wish">
            wishes for {label}
          </Badge>
        ))}
        {ratings.map(({ key, label, strength }) => (
          <Badge key={key}>
            rates {label} {percent(strength)}
          </Badge>
        ))}
        {repeatOf && <Badge>repeat</Badge>}
        <ExcludedBadge row={row} />
        {repeats > 0 && (
          <button
            type="button"
            className="link min-h-6"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {counted(repeats, "near-repeat")}
          </button>
        )}
        <span className="ml-auto flex flex-wrap">
          <Button small tone="quiet" onClick={overrule}>
            {repeatOf ? "Not a repeat" : "It’s a repeat"}
          </Button>
          <ExcludeButton kind="reflections" row={row} />
        </span>
      </footer>
      {isUnfolded && repeats > 0 && <Repeats of={id} />}
    </article>
  );
}
