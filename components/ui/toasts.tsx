"use client";

import clsx from "clsx";
import { usePathname } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useState } from "react";

export type Toast = { text: string; failed?: boolean; undo?: () => void };

const SHOWN_MS = 3000;
const Context = createContext<(toast: Toast) => void>(() => {});

function stays({ failed, undo }: Toast): boolean {
  return Boolean(failed || undo);
}

export function useToast(): (toast: Toast) => void {
  return use(Context);
}

/** A confirmation fades by itself; a failure, or what can be undone, stays until it is dismissed. */
export function Toasts({ children }: { children: ReactNode }): ReactNode {
  const [toast, setToast] = useState<Toast | null>(null);
  // On another page, nobody would know what it undoes.
  const pathname = usePathname();
  const [shownOn, setShownOn] = useState(pathname);
  if (shownOn !== pathname) {
    setShownOn(pathname);
    if (toast?.undo) setToast(null);
  }
  useEffect(() => {
    if (!toast || stays(toast)) return;
    const timer = setTimeout(() => setToast(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return (
    <Context value={setToast}>
      {children}
      <div aria-live="polite" className="pointer-events-none fixed inset-x-4 bottom-4 z-50 flex justify-center">
        {toast && (
          <p
            role={toast.failed ? "alert" : "status"}
            className={clsx(
              "pointer-events-auto flex max-w-xl items-center gap-4 rounded-xl border bg-card px-4 py-3 shadow-lg wrap-anywhere",
              toast.failed ? "border-danger text-danger" : "border-line",
            )}
          >
            {toast.text}
            {toast.undo && (
              <button
                type="button"
                className="link shrink-0 font-medium"
                onClick={() => {
                  setToast(null);
                  toast.undo?.();
                }}
              >
                Undo
              </button>
            )}
            {stays(toast) && (
              <button type="button" className="link shrink-0" onClick={() => setToast(null)}>
                Dismiss
              </button>
            )}
          </p>
        )}
      </div>
    </Context>
  );
}
