import { type RefCallback, useCallback, useState } from "react";
import type { Size } from "@/lib/portrait/polar";

/** An element's size, for drawings that lay their text out in real pixels. `assumed` serves until it is measured. */
export function useSize(assumed: Size): [RefCallback<Element>, Size, isMeasured: boolean] {
  const [size, setSize] = useState<Size>();
  const watch = useCallback((element: Element | null) => {
    const observer = new ResizeObserver(([entry]) => {
      if (entry?.contentRect.width)
        setSize({ width: Math.floor(entry.contentRect.width), height: Math.floor(entry.contentRect.height) });
    });
    if (element) observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [watch, size ?? assumed, size !== undefined];
}
