import { useRouter } from "next/navigation";
import { useEffect, useState } from "react";
import type { Root } from "@/lib/importers/plan/folder";
import { useAgent } from "../data/current-agent";

/** Files cannot go into an address, so they wait here while the Import page opens. */
let handedOver: Root[] = [];

/** Opens the Import page on files that were dropped on another. */
export function useHandOver(): (roots: Root[]) => void {
  const { href } = useAgent();
  const router = useRouter();
  return (roots) => {
    handedOver = roots;
    router.push(href("/import"));
  };
}

/** The Import page's files. Choosing others aborts `signal`. */
export function useChosenFiles(): [{ roots: Root[]; signal: AbortSignal }, (roots: Root[]) => void] {
  const [{ roots, work }, setChosen] = useState(() => ({ roots: handedOver, work: new AbortController() }));
  useEffect(() => {
    handedOver = [];
  }, []);
  const choose = (others: Root[]): void => {
    work.abort();
    setChosen({ roots: others, work: new AbortController() });
  };
  return [{ roots, signal: work.signal }, choose];
}
