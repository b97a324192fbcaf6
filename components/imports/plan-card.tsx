import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { counted, whole } from "@/lib/common/words";
import type { ImportPlan } from "@/lib/importers/plan";
import { passedGroups, takenGroups } from "@/lib/importers/plan/describe";
import type { Root } from "@/lib/importers/plan/folder";
import type { FileRole } from "@/lib/schema/imports/terms";
import { Card } from "../ui/card";
import { type Choice, Select } from "../ui/field";
import { type Correct, choiceFor } from "./use-plan";

type Listed = { root: Root; name: string; path?: string; isFixed?: boolean };
type Shared = { shown?: string; onShow: (path: string) => void; onCorrect: Correct };

const FILES_AT_ONCE = 50;
const ROLES: Choice<FileRole | "">[] = [
  { value: "", label: "Change…" },
  { value: "auto", label: "Take it" },
  { value: "sessions", label: "Sessions" },
  { value: "attempts", label: "Calls" },
  { value: "reflections", label: "Reflections" },
  { value: "journal", label: "Journal" },
  { value: "skill", label: "Skill" },
  { value: "memory", label: "Memory" },
  { value: "skip", label: "Leave out" },
];

function RoleSelect({ label, files, onCorrect }: { label: string; files: Listed[]; onCorrect: Correct }): ReactNode {
  return (
    <Select
      aria-label={`Take ${label} as`}
      value=""
      choices={ROLES}
      className="h-7 w-30 shrink-0 border-line text-[13px] text-muted"
      onChange={({ target }) => onCorrect(files.map((file) => choiceFor(file, { take: target.value as FileRole })))}
    />
  );
}

function FileRow({ file, shown, onShow, onCorrect }: Shared & { file: Listed }): ReactNode {
  const { name, path } = file;
  return (
    <li className="flex items-center gap-2 py-0.5 text-[13px]">
      {path === undefined ? (
        <span className="min-w-0 flex-1 px-2 text-muted wrap-anywhere">{name}</span>
      ) : (
        <button
          type="button"
          aria-pressed={path === shown}
          onClick={() => onShow(path)}
          className={clsx(
            "min-w-0 flex-1 rounded-lg px-2 py-1 text-left wrap-anywhere hover:bg-wash",
            path === shown && "bg-wash",
          )}
        >
          {name}
        </button>
      )}
      {!file.isFixed && <RoleSelect label={name} files={[file]} onCorrect={onCorrect} />}
    </li>
  );
}

function Group({
  title,
  where,
  files,
  isOpen,
  ...shared
}: Shared & { title: string; where: string; files: Listed[]; isOpen?: boolean }): ReactNode {
  const [most, setMost] = useState(FILES_AT_ONCE);
  const free = files.filter(({ isFixed }) => !isFixed);
  return (
    <details open={isOpen} className="group border-t border-line py-2">
      <summary className="cursor-pointer wrap-anywhere marker:text-muted">
        <span className="inline-block first-letter:uppercase">{title}</span>{" "}
        <span className="text-muted tabular-nums">{counted(files.length, "file")}</span>
        <span className="block pl-4 text-[13px] text-muted group-open:hidden">{where}</span>
      </summary>
      <ul className="mt-1 max-h-64 overflow-y-auto pl-2">
        {free.length > 1 && (
          <li className="flex items-center gap-2 py-0.5 text-[13px]">
            <span className="flex-1 px-2 font-medium">All {whole(free.length)}</span>
            <RoleSelect label={`all of “${title}”`} files={free} onCorrect={shared.onCorrect} />
          </li>
        )}
        {files.slice(0, most).map((file) => (
          <FileRow key={file.root.path + file.name} file={file} {...shared} />
        ))}
        {files.length > most && (
          <li className="px-2 py-1">
            <button type="button" className="link text-[13px]" onClick={() => setMost(most * 4)}>
              Show more
            </button>
          </li>
        )}
      </ul>
    </details>
  );
}

/** What each file will be taken as, and what is passed over and why. Every line can be corrected. */
export function PlanCard({ plan, children, ...shared }: Shared & { plan: ImportPlan; children: ReactNode }): ReactNode {
  const [taken, passed] = [takenGroups(plan), passedGroups(plan)];
  const refused = plan.refused.map(({ file }) => file);
  return (
    <Card title="Plan" aside={`${counted(plan.taken.length, "file")} to read`}>
      <div className="mb-3 grid gap-2">{children}</div>
      {taken.map(({ as, where, files }) => (
        <Group
          key={as}
          title={as}
          where={where}
          files={files.map(({ file }) => file)}
          isOpen={plan.taken.length <= 4}
          {...shared}
        />
      ))}
      {refused.length > 0 && <Group title="cannot be read" where="" files={refused} isOpen {...shared} />}
      {passed.length > 0 && <h3 className="mt-3 mb-1 text-[13px] font-medium text-muted">Passed over</h3>}
      {passed.map(({ reason, where, files }) => (
        <Group
          key={reason}
          title={reason}
          where={where}
          files={files.map((file) => ({ ...file, isFixed: !file.canBeTaken }))}
          {...shared}
        />
      ))}
    </Card>
  );
}
