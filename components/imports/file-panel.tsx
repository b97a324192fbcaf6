import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { journalFormat } from "@/lib/importers/journal/format";
import type { TableOptions } from "@/lib/importers/log";
import type { Taken } from "@/lib/importers/plan/verdict";
import { Card } from "../ui/card";
import { Loaded } from "../ui/states";
import { forBrowser } from "./advice";
import { MappingCard } from "./mapping-card";
import { previewOf } from "./preview";
import { PreviewCard, Problem } from "./preview-card";
import { ReadingCard } from "./reading-card";
import { type Correct, choiceFor, LOCAL_QUERY, type Planned } from "./use-plan";

type Props = { planned: Planned; path: string; onCorrect: Correct };

function TakenFile({ planned, taken, onCorrect }: Omit<Props, "path"> & { taken: Taken }): ReactNode {
  const { file, options, format, columns } = taken;
  const preview = useQuery({
    ...LOCAL_QUERY,
    queryKey: [...planned.key, file.path],
    queryFn: () => previewOf(taken, planned),
    placeholderData: keepPreviousData,
  });
  // Tables with the same columns share their corrections.
  const alike = planned.plan.taken.filter((other) => other.columns?.join() === columns?.join());
  const correctTable = (fields: TableOptions): void => onCorrect(alike.map((other) => choiceFor(other.file, fields)));
  return (
    <>
      <Loaded query={preview} className="h-80">
        {(data) => (
          <>
            <PreviewCard name={file.name} preview={data} />
            {data.table && <MappingCard plan={data.table} options={options} onChange={correctTable} />}
          </>
        )}
      </Loaded>
      <ReadingCard file={file} options={options} isJournal={format === journalFormat} onCorrect={onCorrect} />
    </>
  );
}

/** One file of the plan: what it would give, and how it is read. */
export function FilePanel({ planned, path, onCorrect }: Props): ReactNode {
  const taken = planned.plan.taken.find(({ file }) => file.path === path);
  if (taken) return <TakenFile key={path} planned={planned} taken={taken} onCorrect={onCorrect} />;
  const refused = planned.plan.refused.find(({ file }) => file.path === path);
  if (!refused) return null;
  return (
    <>
      <Card title="Preview">
        <Problem title="This file cannot be imported">{forBrowser(refused.refusal)}</Problem>
      </Card>
      <ReadingCard file={refused.file} isJournal={false} onCorrect={onCorrect} />
    </>
  );
}
