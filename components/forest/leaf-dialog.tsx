"use client";

import { skipToken, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { describeLeaf } from "@/lib/portrait/forest/node-text";
import type { ForestLeaf } from "@/lib/schema/forest/leaves";
import { nameKey } from "@/lib/schema/names/keys";
import { api } from "../data/api";
import { useAgent } from "../data/current-agent";
import { useAgentAction } from "../data/use-agent-action";
import { RowsLink } from "../records/rows-link";
import { Button } from "../ui/button";
import { ConfirmButton } from "../ui/confirm-button";
import { formatMoment } from "../ui/dates";
import { Dialog } from "../ui/dialog";
import { Scroller } from "../ui/scroller";
import { Loaded } from "../ui/states";
import type { Draft } from "./graft-dialog";

type Props = { leaf: ForestLeaf; wishes: string[]; onEdit: (draft: Draft) => void; onClose: () => void };

function Fact({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <>
      <dt className="text-muted">{name}</dt>
      <dd className="wrap-anywhere">{children}</dd>
    </>
  );
}

export function LeafDialog({ leaf, wishes, onEdit, onClose }: Props): ReactNode {
  const { slug: agent, timeZone } = useAgent();
  const { slug, title, branch, skill, hash, graftedAt, evidence } = leaf;
  const prune = useAgentAction("DELETE /api/v1/agents/{agent}/leaves/{slug}", { done: "Pruned." });
  // Not kept once the dialog closes, so that pruned content does not linger in the browser.
  const whole = useQuery({
    queryKey: ["leaf", agent, hash],
    queryFn: prune.isPending ? skipToken : () => api("GET /api/v1/agents/{agent}/leaves/{slug}", { agent, slug }),
    gcTime: 0,
  });
  return (
    <Dialog wide title={title} description={describeLeaf(leaf)} onClose={onClose}>
      <Loaded query={whole} className="mb-4 h-12">
        {({ content }) =>
          content && (
            <Scroller
              label="Content"
              className="mb-4 max-h-[45dvh] rounded-xl bg-wash p-4 whitespace-pre-wrap wrap-anywhere"
            >
              {content}
            </Scroller>
          )
        }
      </Loaded>
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-5 gap-y-1.5 text-[13px]">
        <Fact name="Slug">{slug}</Fact>
        {branch && <Fact name="Branch">{branch}</Fact>}
        {skill && (
          <Fact name="Graded by">
            <RowsLink
              of="attempts"
              query={evidence?.ability ? { ability: evidence.ability } : { skill: nameKey(skill) }}
            >
              {skill}
            </RowsLink>
          </Fact>
        )}
        {wishes.length > 0 && <Fact name="Meets the wish">{wishes.join(", ")}</Fact>}
        <Fact name="Grafted">{formatMoment(graftedAt, timeZone)}</Fact>
        <Fact name="SHA-256">
          <code>{hash}</code>
        </Fact>
      </dl>
      <div className="mt-5 flex justify-end gap-2">
        <Button disabled={!whole.data} onClick={() => onEdit(whole.data ?? {})}>
          Edit
        </Button>
        <ConfirmButton
          action="Prune"
          question={`Prune ${title}?`}
          consequence="Its content is erased for good. Only its slug, hash and dates remain. Backups and earlier exports keep their copies."
          onConfirm={() => prune.mutateAsync({ slug }).then(onClose, () => {})}
        />
      </div>
    </Dialog>
  );
}
