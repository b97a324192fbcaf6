"use client";

import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { LIMITS } from "@/lib/schema/limits";
import { Input } from "./field";

const PAUSE_MS = 250;

type Props = { label: string; value: string; className?: string; onChange: (text: string) => void };

/** Reports what is typed once the typing pauses. */
export function SearchInput({ label, value, className, onChange }: Props): ReactNode {
  const [draft, setDraft] = useState<string>();
  const report = useEffectEvent(onChange);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => (draft === value ? setDraft(undefined) : report(draft)), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft, value]);
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      maxLength={LIMITS.nameLength}
      className={className}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
    />
  );
}
