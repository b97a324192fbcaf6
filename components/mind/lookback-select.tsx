import type { ReactNode } from "react";
import { useUrlState } from "../data/use-url-state";
import { Select } from "../ui/field";

const LOOKBACKS = [
  { value: "1", label: "Judge on 1 week" },
  { value: "4", label: "Judge on 4 weeks" },
  { value: "all", label: "Judge on all weeks" },
];

export function LookbackSelect({ value }: { value: string }): ReactNode {
  const [, setUrl] = useUrlState();
  return (
    <Select
      aria-label="How far a week's portrait looks back"
      className="border-line!"
      choices={LOOKBACKS}
      value={value}
      onChange={(event) => setUrl({ lookback: event.target.value })}
    />
  );
}
