import { least } from "d3-array";
import { counted } from "../../common/words";
import type { Unreadable } from "../../schema/sources/following";
import type { Trouble } from "../findings/trouble/recent";

/** One finding for all, since one change of owner can close a thousand files. */
export function unreadableSource(unreadable: Unreadable[]): Trouble[] {
  const first = least(unreadable, ({ since }) => since);
  if (!first) return [];
  const others = unreadable.length > 1 ? ` Nor can ${counted(unreadable.length - 1, "other path")}.` : "";
  return [
    {
      kind: "source",
      subject: first.path,
      text: `${first.path} can no longer be read: ${first.reason}.${others}`,
      size: unreadable.length,
      days: 1,
      since: first.since,
      rows: { of: "sessions", query: { show: "all" } },
      next: { label: "See its sources", page: "/import", query: {} },
    },
  ];
}
