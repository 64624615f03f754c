import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./use-size.ts";
import "./virtual-list.css";

interface VirtualListProps {
  label: string;
  count: number;
  /** A row to keep in view. */
  follow?: number;
  row(index: number): ComponentChildren;
}

const rowHeight = 24;
/** Rows drawn past each edge, so that a quick scroll shows no gap. */
const margin = 10;

/** A list of one-line rows that draws only those near the view, so that its length costs nothing. */
export function VirtualList({ label, count, follow, row }: VirtualListProps) {
  const box = useRef<HTMLDivElement>(null);
  const [top, setTop] = useState(0);
  useLayoutEffect(() => {
    const list = box.current;
    if (!list || follow === undefined) return;
    const y = follow * rowHeight;
    list.scrollTop = Math.min(y, Math.max(list.scrollTop, y + 2 * rowHeight - list.clientHeight));
    setTop(Math.floor(list.scrollTop / rowHeight));
  }, [follow, count]);

  const drawn = Math.ceil(useSize(box, "clientHeight") / rowHeight) + 2 * margin;
  const first = Math.max(0, Math.min(top - margin, count - drawn));
  const indexes = Array.from({ length: Math.min(drawn, count - first) }, (_, offset) => first + offset);
  return (
    <div
      ref={box}
      class="virtual-list"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
      tabIndex={0}
      onScroll={(event) => setTop(Math.floor(event.currentTarget.scrollTop / rowHeight))}
    >
      <ol aria-label={label} style={{ height: `${count * rowHeight}px`, paddingTop: `${first * rowHeight}px` }}>
        {indexes.map((index) => (
          <li key={index} aria-posinset={index + 1} aria-setsize={count} style={{ height: `${rowHeight}px` }}>
            {row(index)}
          </li>
        ))}
      </ol>
    </div>
  );
}
