import { useSearchParams } from "next/navigation";
import { withQuery } from "@/lib/client/request";

export type UrlState = Record<string, string | undefined>;
export type SetUrlState = (changes: UrlState, options?: { replace?: boolean }) => void;

export function setUrlState(changes: UrlState, { replace = false } = {}): void {
  const merged = { ...Object.fromEntries(new URLSearchParams(location.search)), ...changes };
  const kept = Object.fromEntries(Object.entries(merged).filter(([, value]) => value));
  // Next follows the history API, and the server is not asked to render again.
  history[replace ? "replaceState" : "pushState"](null, "", withQuery(location.pathname, kept));
}

/** The page's state, which lives in its address. An empty or undefined value removes a parameter. */
export function useUrlState(): [UrlState, SetUrlState] {
  return [Object.fromEntries(useSearchParams()), setUrlState];
}
