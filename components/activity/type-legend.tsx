import type { ReactNode } from "react";
import type { NameRef } from "@/lib/schema/rows";
import { colouredTypes, typeColour } from "./type-colour";

export function TypeSwatch({ types, type }: { types: NameRef[]; type?: string }): ReactNode {
  return (
    <span
      aria-hidden="true"
      className="inline-block size-2.5 shrink-0 rounded-xs"
      style={{ background: typeColour(types, type) }}
    />
  );
}

export function TypeLegend({ types }: { types: NameRef[] }): ReactNode {
  const coloured = colouredTypes(types);
  const rest = types
    .filter((type) => !coloured.includes(type))
    .slice(0, 1)
    .map(({ key }) => ({ key, label: "others" }));
  return (
    <ul className="flex flex-wrap gap-x-3 gap-y-1 text-xs text-muted">
      {[...coloured, ...rest].map(({ key, label }) => (
        <li key={key} className="flex max-w-48 items-center gap-1.5">
          <TypeSwatch types={types} type={key} />
          <span className="truncate">{label}</span>
        </li>
      ))}
    </ul>
  );
}
