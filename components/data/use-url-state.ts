import { useSearchParams } from "next/navigation";
import { useEffect } from "react";
import { withQuery } from "@/lib/client/request";

export type UrlState = Record<string, string | undefined>;
export type SetUrlState = (changes: UrlState, options?: { replace?: boolean }) => void;

export function setUrlState(changes: UrlState, { replace = false } = {}): void {
  const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes };
  const kept = Object.fromEntries(Object.entries(merged).filter(([, value]) => value));
  // Next follows the history API, and the server is not asked to render again.
  history[replace ? "replaceState" : "pushState"](
    { madeBy: performance.timeOrigin },
    "",
    withQuery(location.pathname, kept),
  );
}

/**
 * Next notes in each history entry which rendering it belongs to. An entry that `setUrlState` made before a reload names
 * one that is gone, and going back to it would stall the router for good. Such an entry is loaded afresh.
 */
export function useFreshHistory(): void {
  useEffect(() => {
    const reloadIfStale = (event: PopStateEvent): void => {
      if ((event.state?.madeBy ?? performance.timeOrigin) === performance.timeOrigin) return;
      event.stopImmediatePropagation();
      location.reload();
    };
    addEventListener("popstate", reloadIfStale, { capture: true });
    return () => removeEventListener("popstate", reloadIfStale, { capture: true });
  }, []);
}

/** The page's state, which lives in its address. An empty or undefined value removes a parameter. */
export function useUrlState(): [UrlState, SetUrlState] {
  return [Object.fromEntries(useSearchParams()), setUrlState];
}
