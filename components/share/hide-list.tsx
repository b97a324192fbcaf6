import type { ReactNode } from "react";
import { LENS_WORDS } from "@/lib/portrait/lens-words";
import type { Lens } from "@/lib/schema/figures/lens";
import type { Spoke } from "@/lib/schema/figures/portrait";
import { useAgentQuery } from "../data/use-agent-query";
import { Checkbox } from "../ui/field";

type Props = { lens: Lens; spokes: Spoke[]; hidden: string[]; onChange: (hidden: string[]) => void };

export function HideList({ lens, spokes, hidden, onChange }: Props): ReactNode {
  const names = useAgentQuery("GET /api/v1/agents/{agent}/names").data?.names;
  const elsewhere = hidden
    .filter((key) => !spokes.some((spoke) => spoke.key === key))
    .map((key) => ({ key, label: names?.find((name) => name.key === key)?.label ?? key }));
  return (
    <details>
      <summary className="py-0.5">
        Hide some {LENS_WORDS[lens].spoke[1]} or wishes {hidden.length > 0 && `(${hidden.length})`}
      </summary>
      <div className="mt-1 grid max-h-60 grid-cols-2 gap-x-3 gap-y-0.5 overflow-y-auto p-1">
        {[...spokes, ...elsewhere].map(({ key, label }) => (
          <Checkbox
            key={key}
            checked={hidden.includes(key)}
            onChange={(event) =>
              onChange(event.target.checked ? [...hidden, key] : hidden.filter((other) => other !== key))
            }
          >
            <span className="min-w-0 wrap-anywhere">{label}</span>
          </Checkbox>
        ))}
      </div>
      {hidden.length > 0 && (
        <p className="mt-1 text-[13px] text-muted">
          What is hidden stays so in every lens: a tool takes the abilities that it served with it, and the reverse.
        </p>
      )}
    </details>
  );
}
