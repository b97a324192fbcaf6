import { groups } from "d3-array";
import type { ReactNode } from "react";
import { counted, whole } from "@/lib/common/words";
import { describePlace, type Rejection } from "@/lib/importers/pipeline/file-report";
import { forBrowser } from "./advice";

type Props = {
  rejected: (Rejection & { file?: string })[];
  rejectedCount: number;
  notices: { file?: string; message: string }[];
};

const MOST_SHOWN = 20;

/** What was skipped, and where, and whatever else the readers noted. */
export function Remarks({ rejected, rejectedCount, notices }: Props): ReactNode {
  const notes = groups(notices, ({ message }) => message).map(([message, same]) => {
    const where = same.length > 1 ? counted(same.length, "file") : same[0]?.file;
    return where ? `${where}: ${forBrowser(message)}` : forBrowser(message);
  });
  const unlisted = rejectedCount - Math.min(rejected.length, MOST_SHOWN);
  if (rejected.length + notes.length === 0) return null;
  return (
    <ul aria-label="Remarks" className="grid gap-1.5 rounded-xl bg-wash p-3 text-[13px] wrap-anywhere">
      {rejected.slice(0, MOST_SHOWN).map(({ file, reason, ...place }) => {
        const where = [file, describePlace(place)].filter(Boolean).join(", ");
        return (
          <li key={where + reason}>
            <span className="font-medium text-danger">{where ? `Rejected ${where}:` : "Rejected:"}</span>{" "}
            {forBrowser(reason)}
          </li>
        );
      })}
      {unlisted > 0 && <li className="text-muted">…and {whole(unlisted)} more.</li>}
      {notes.slice(0, MOST_SHOWN).map((note) => (
        <li key={note}>{note}</li>
      ))}
    </ul>
  );
}
