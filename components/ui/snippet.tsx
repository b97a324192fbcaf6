"use client";

import type { ReactNode } from "react";
import { Button } from "./button";
import { useToast } from "./toasts";

/** Text to paste somewhere else. */
export function Snippet({ label, children }: { label: string; children: string }): ReactNode {
  const toast = useToast();
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(children);
      toast({ text: "Copied." });
    } catch {
      toast({ text: "The browser did not allow copying. Select the text instead.", failed: true });
    }
  };
  return (
    <div className="flow-root rounded-xl bg-wash p-2 pl-3">
      <Button small className="float-right ml-3" aria-label={`Copy ${label}`} onClick={copy}>
        Copy
      </Button>
      <pre className="py-1 font-mono text-[13px] whitespace-pre-wrap wrap-anywhere select-all">{children}</pre>
    </div>
  );
}
