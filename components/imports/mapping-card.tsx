import clsx from "clsx";
import type { ReactNode } from "react";
import type { DateOrder, TableOptions } from "@/lib/importers/log";
import { isTimeField, REQUIRED_FIELDS } from "@/lib/importers/table/columns";
import type { Plan } from "@/lib/importers/table/plan";
import type { RecordKind } from "@/lib/schema/records/outcomes";
import { Card } from "../ui/card";
import { type Choice, Select } from "../ui/field";
import { Segmented } from "../ui/segmented";
import { FIELD_LABELS } from "./field-labels";

type Props = { plan: Plan; options: TableOptions; onChange: (options: TableOptions) => void };

const KINDS: Choice<RecordKind>[] = [
  { value: "sessions", label: "Sessions" },
  { value: "attempts", label: "Calls" },
  { value: "reflections", label: "Reflections" },
];
const DATE_ORDERS: Choice<DateOrder | "">[] = [
  { value: "day-first", label: "Day first" },
  { value: "month-first", label: "Month first" },
];
const DECIMALS: Choice<NonNullable<TableOptions["decimal"]> | "">[] = [
  { value: "point", label: "Decimal point" },
  { value: "comma", label: "Decimal comma" },
];

function ColumnChoice({ field, plan, onChange }: Props & { field: string }): ReactNode {
  const label = FIELD_LABELS[field];
  const mapped = plan.mapping[field]?.map(({ name }) => name) ?? [];
  // A time may have its date in one column and its clock time in another.
  const [value = "", clock = ""] = isTimeField(field) ? mapped : [mapped.join("+")];
  const names = new Set([value, ...Array.from(plan.list.columns.values(), ({ name }) => name)].filter(Boolean));
  const select = (name: string, chosen: string, none: string, joined: (column: string) => string[]): ReactNode => (
    <Select
      aria-label={name}
      value={chosen}
      className={chosen ? "h-8 min-w-0 flex-1" : "h-8 min-w-0 flex-1 border-line text-muted"}
      choices={[{ value: "", label: none }, ...Array.from(names, (column) => ({ value: column, label: column }))]}
      onChange={({ target }) =>
        onChange({ as: plan.kind, map: { [field]: joined(target.value).filter(Boolean).join("+") } })
      }
    />
  );
  return (
    <div className={clsx("flex items-center gap-2", isTimeField(field) && "sm:col-span-2")}>
      <span className={clsx("w-22 shrink-0", !value && "text-muted")}>{label}</span>
      {select(`${label}`, value, REQUIRED_FIELDS[plan.kind].includes(field) ? "choose a column" : "none", (column) => [
        column,
        column && clock,
      ])}
      {isTimeField(field) &&
        value &&
        select(`Clock time of the ${label?.toLowerCase()}`, clock, "+ no clock", (column) => [value, column])}
    </div>
  );
}

export function MappingCard(props: Props): ReactNode {
  const { plan, options, onChange } = props;
  const asksDateOrder = plan.obstacle?.about === "dates" || options.dateOrder !== undefined;
  return (
    <Card title="Columns" aside="guessed from their names; your changes are remembered">
      <div className="grid grid-cols-1 gap-x-6 gap-y-2 sm:grid-cols-2">
        <div className="mb-1 flex flex-wrap gap-2 sm:col-span-2">
          <Segmented label="What the rows are" choices={KINDS} value={plan.kind} onChange={(as) => onChange({ as })} />
          {asksDateOrder && (
            <Segmented
              label="Order of dates"
              choices={DATE_ORDERS}
              value={options.dateOrder ?? ""}
              onChange={(dateOrder) => onChange({ dateOrder: dateOrder || undefined })}
            />
          )}
          {(plan.obstacle?.about === "numbers" || options.decimal) && (
            <Segmented
              label="Decimal mark"
              choices={DECIMALS}
              value={options.decimal ?? ""}
              onChange={(decimal) => onChange({ decimal: decimal || undefined })}
            />
          )}
        </div>
        {Object.keys(FIELD_LABELS)
          .filter((field) => field in plan.mapping)
          .map((field) => (
            <ColumnChoice key={field} field={field} {...props} />
          ))}
      </div>
    </Card>
  );
}
