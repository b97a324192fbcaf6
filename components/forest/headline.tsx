"use client";

import { sum } from "d3-array";
import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import { leaves } from "@/lib/portrait/forest/node-text";
import type { AnswerLog } from "@/lib/schema/forest/answers";
import type { Forest } from "@/lib/schema/forest/leaves";
import { LEAF_KINDS } from "@/lib/schema/forest/terms";
import { useAgentAction } from "../data/use-agent-action";
import { Button } from "../ui/button";
import { PageHeader } from "../ui/page-header";
import { useAnswerLog } from "./use-answer-log";

function sentenceOf(count: number, log: AnswerLog | undefined): string {
  if (count === 0) return "Nothing is grafted yet.";
  if (!log?.total) return `It is made of ${leaves(count)}.`;
  const cheap = sum(log.rungs, ({ rung, count, wrong }) => (rung === "tool" || rung === "leaf" ? count - wrong : 0));
  return `It is made of ${leaves(count)}, which matched ${whole(cheap)} of ${counted(log.total, "question")}.`;
}

function makeUpOf(forest: Forest): string {
  if (forest.leaves.length === 0)
    return "The portrait shows what an agent does well. The forest shows what it consists of.";
  const kinds = LEAF_KINDS.map((kind) => counted(forest.leaves.filter((leaf) => leaf.kind === kind).length, kind));
  const wishes = forest.wishes.length > 0 ? ` · ${counted(forest.wishes.length, "wish", "wishes")} without a leaf` : "";
  return `A leaf is one thing that it can look up or use: ${kinds.join(", ")}${wishes}`;
}

export function Headline({ forest, onGraft }: { forest: Forest; onGraft: () => void }): ReactNode {
  const log = useAnswerLog();
  const adopt = useAgentAction("POST /api/v1/agents/{agent}/forest/adoptions", { done: "Adopted." });
  const { adoptable } = forest;
  const actions = (
    <>
      {adoptable.length > 0 && (
        <Button disabled={adopt.isPending} onClick={() => adopt.mutate({ body: {} })}>
          Adopt {whole(adoptable.length)} that it has used
        </Button>
      )}
      <Button tone="primary" onClick={onGraft}>
        Graft a leaf
      </Button>
    </>
  );
  return (
    <PageHeader title={sentenceOf(forest.leaves.length, log.data)} actions={actions}>
      {makeUpOf(forest)}
    </PageHeader>
  );
}
