"use client";

import { type ReactNode, useState } from "react";
import { recordNoun } from "@/lib/common/nouns";
import { listed } from "@/lib/common/words";
import { describeImport, describeUndone } from "@/lib/mind/imports/describe";
import type { Import } from "@/lib/schema/imports/imports";
import { RECORD_KINDS } from "@/lib/schema/records/outcomes";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { useAgentQuery } from "../data/use-agent-query";
import { RowsLink } from "../records/rows-link";
import { Button } from "../ui/button";
import { Card } from "../ui/card";
import { ConfirmButton } from "../ui/confirm-button";
import { formatMoment } from "../ui/dates";
import { Item, ItemList } from "../ui/item-list";
import { IMPORTS_SHOWN } from "./query";

function RecordLinks({ id, created, updated }: Import): ReactNode {
  return (
    <span className="flex gap-3">
      {RECORD_KINDS.filter((kind) => created[kind] || updated[kind]).map((kind) => (
        <RowsLink key={kind} of={kind} query={{ importId: id, show: "all" }} className="link leading-6">
          Its {recordNoun(kind)}s
        </RowsLink>
      ))}
    </span>
  );
}

/** The imports, newest first, each with a way to take it back. */
export function ImportList({ onUndone }: { onUndone?: (id: string) => void }): ReactNode {
  const { timeZone } = useAgent();
  const [limit, setLimit] = useState(IMPORTS_SHOWN);
  const { imports = [], next } = useAgentQuery("GET /api/v1/agents/{agent}/imports", { query: { limit } }).data ?? {};
  const undo = useAgentAction("DELETE /api/v1/agents/{agent}/imports/{id}");
  if (imports.length === 0 && !undo.data) return null;
  return (
    <Card title="Imports" aside="each can be taken back">
      {undo.data && (
        <p role="status" className="mb-3 rounded-xl bg-wash p-3 text-[13px]">
          {describeUndone(undo.data)}
        </p>
      )}
      <ItemList>
        {imports.map((one) => (
          <Item
            key={one.id}
            title={listed(one.sources)}
            detail={
              <>
                <time dateTime={one.at}>{formatMoment(one.at, timeZone)}</time>. {describeImport(one)}
                <RecordLinks {...one} />
              </>
            }
          >
            {undo.isPending && undo.variables.id === one.id ? (
              <span className="text-[13px] text-muted">Taking it back…</span>
            ) : (
              <ConfirmButton
                small
                action="Undo"
                question={`Take back “${listed(one.sources)}”?`}
                consequence={`${describeImport(one)} What the import made is removed, and what it overwrote comes back. Whatever a later import also brought, or you corrected by hand, stays. The same files can then be imported again.`}
                onConfirm={() => undo.mutate({ id: one.id }, { onSuccess: () => onUndone?.(one.id) })}
              />
            )}
          </Item>
        ))}
      </ItemList>
      {next && limit < 500 && (
        <Button small onClick={() => setLimit(Math.min(500, limit * 4))}>
          Older imports
        </Button>
      )}
    </Card>
  );
}
