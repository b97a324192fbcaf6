import { sort } from "d3-array";
import { useEffect, useState } from "react";
import type { SessionRow } from "@/lib/schema/records/rows";
import { useAgent } from "../data/current-agent";
import { postTags, readOutbox, type Tag, useOutbox } from "./outbox";
import type { QueueChoice } from "./query";
import { distinct, type QueueRows, useQueueRows } from "./use-queue-rows";

/** One keystroke's work. A null value is a skip. */
export type Step = { rows: SessionRow[]; value: string | null };

export type Queue = Pick<QueueRows, "list" | "unlisted"> & {
  waiting: SessionRow[];
  /** How many in the period are still to do, skipped ones included. */
  remaining: number;
  steps: Step[];
  take: (step: Step) => void;
  undo: () => void;
  revisitSkipped: () => void;
};

/** The queue moves at once, ahead of the server. A step that the server refuses is taken back. */
export function useQueue(choice: QueueChoice): Queue {
  const { field } = choice;
  const { slug: agent } = useAgent();
  const { refused } = useOutbox();
  const isStanding = (tag: Tag): boolean => !refused.includes(tag);

  const [taken, setTaken] = useState<(Step & { tags: Tag[] })[]>([]);
  const steps = taken.filter(({ tags }) => tags.every(isStanding));
  // Undone sessions go to the front, and are kept here until the server lists them again.
  const [returned, setReturned] = useState<SessionRow[]>([]);
  // What an earlier visit left on its way is done, though the server still lists it.
  const [inherited, setInherited] = useState<Tag[]>([]);
  useEffect(() => {
    setInherited(readOutbox().pending.filter((tag) => tag.agent === agent && tag.field === field && tag.value));
  }, [agent, field]);

  const stepped = steps.flatMap(({ rows }) => rows);
  const tags = [...inherited.filter(isStanding), ...steps.flatMap((step) => step.tags)];
  const tagged = new Set(tags.map(({ id }) => id));
  const handled = new Set([...tagged, ...stepped.map(({ id }) => id)]);
  const { list, rows: known, unlisted } = useQueueRows(choice, handled, returned);

  // The session on screen stays there until it is dealt with, whatever arrives meanwhile.
  const [shown, setShown] = useState<string>();
  const waiting = sort(
    known.filter(({ id }) => !handled.has(id)),
    ({ id }) => Number(id !== shown),
  );
  if (waiting[0]?.id !== shown) setShown(waiting[0]?.id);

  const putBack = (some: Step[]): void => {
    setShown(undefined);
    setTaken((all) => all.filter((step) => !some.includes(step)));
    setReturned((earlier) => distinct([...some.flatMap((step) => step.rows), ...earlier]));
  };
  return {
    list,
    unlisted,
    steps,
    waiting,
    remaining: unlisted + known.filter(({ id }) => !tagged.has(id)).length,
    take({ rows, value }) {
      const tags = value === null ? [] : rows.map(({ id }) => ({ agent, field, id, value }));
      setTaken((all) => [...all, { rows, value, tags }]);
      postTags(tags);
    },
    undo() {
      const step = steps.at(-1);
      if (!step) return;
      putBack([step]);
      if (step.value !== null)
        postTags(step.rows.map(({ id, manual }) => ({ agent, field, id, value: manual[field] })));
    },
    revisitSkipped: () => putBack(steps.filter(({ value }) => value === null)),
  };
}
