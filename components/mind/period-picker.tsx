import type { ReactNode } from "react";
import { Button } from "../ui/button";
import { formatDay } from "../ui/dates";
import { Field, Input } from "../ui/field";
import { Form } from "../ui/form";
import { MENU_ITEM, Menu } from "../ui/menu";

export type PeriodChoice = { name: string; label: string };

const LENGTHS: PeriodChoice[] = [
  { name: "1w", label: "Latest week" },
  { name: "4w", label: "Latest 4 weeks" },
  { name: "12w", label: "Latest 12 weeks" },
  { name: "all", label: "All time" },
];

type Props = {
  label?: string;
  current: PeriodChoice;
  weeks?: { week: string; firstDay: string }[];
  /** Further choices, such as pinned snapshots. */
  extra?: PeriodChoice[];
  onPick: (name: string) => void;
};

/** Words for a period that is known only by its name. */
export function periodChoice(name = "all"): PeriodChoice {
  const days = name.split("..").filter((day) => /^\d{4}-\d{2}-\d{2}$/.test(day) && !Number.isNaN(Date.parse(day)));
  const range = [...new Set(days)].map((day) => formatDay(day)).join(" – ");
  return (
    LENGTHS.find((length) => length.name === name) ?? {
      name,
      label: range || name.replace(/^(\d{4})-W0?(\d+)$/, "Week $2 of $1"),
    }
  );
}

export function PeriodPicker({ label = "Period", current, weeks = [], extra = [], onPick }: Props): ReactNode {
  const weekChoices = weeks
    .toReversed()
    .map(({ week, firstDay }) => ({ name: week, label: `Week of ${formatDay(firstDay)}` }));
  return (
    <Menu label={label} value={current.label} align="end">
      {(close) => {
        const pick = (name: string): void => {
          close();
          onPick(name);
        };
        return (
          <>
            <div className="max-h-72 overflow-y-auto p-1">
              {[...LENGTHS, ...extra, ...weekChoices].map((choice) => (
                <button
                  key={choice.name}
                  type="button"
                  aria-current={choice.name === current.name}
                  className={MENU_ITEM}
                  onClick={() => pick(choice.name)}
                >
                  <span className="truncate">{choice.label}</span>
                </button>
              ))}
            </div>
            <Form
              className="mt-1.5 grid grid-cols-2 gap-2 border-t border-line p-2"
              onSubmit={(value) => pick([value("first"), value("last")].sort().join(".."))}
            >
              <Field label="First day">
                <Input type="date" name="first" required className="px-2" />
              </Field>
              <Field label="Last day">
                <Input type="date" name="last" required className="px-2" />
              </Field>
              <Button type="submit" className="col-span-2">
                Show these days
              </Button>
            </Form>
          </>
        );
      }}
    </Menu>
  );
}
