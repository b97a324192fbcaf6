import clsx from "clsx";
import type { ReactNode } from "react";
import type { Choice } from "./field";

type Props<Value extends string> = {
  label: string;
  choices: Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
};

export function Segmented<Value extends string>({ label, choices, value, onChange }: Props<Value>): ReactNode {
  return (
    <fieldset aria-label={label} className="inline-flex rounded-lg bg-wash p-0.5 text-[13px]">
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
          className={clsx(
            "h-6 rounded-md px-2.5 whitespace-nowrap",
            choice.value === value ? "bg-card font-medium text-ink shadow-xs" : "text-muted hover:text-ink",
          )}
        >
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}
