import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** An element's width or height in pixels, kept up to date; 0 until it is laid out. */
export function useSize(element: RefObject<Element | null>, side: "clientWidth" | "clientHeight"): number {
  const [size, setSize] = useState(0);
  useLayoutEffect(() => {
    if (!element.current) return;
    setSize(element.current[side]);
    const observer = new ResizeObserver(([entry]) => setSize(entry?.target[side] ?? 0));
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, side]);
  return size;
}
