import type { ReactNode } from "react";
import { useUrlState } from "../data/use-url-state";
import { Select } from "../ui/field";

const LOOKBACKS = [
  { value: "1", label: "Skills: 1 week" },
  { value: "4", label: "Skills: 4 weeks" },
  { value: "all", label: "Skills: all weeks" },
];

export function LookbackSelect({ value }: { value: string }): ReactNode {
  const [, setUrl] = useUrlState();
  return (
    <Select
      aria-label="How far a week's skills look back"
      className="border-line!"
      choices={LOOKBACKS}
      value={value}
      onChange={(event) => setUrl({ lookback: event.target.value })}
    />
  );
}
