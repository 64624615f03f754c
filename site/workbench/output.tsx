import { useMemo } from "preact/hooks";
import type { Fault } from "../runtime/protocol/games.ts";
import { Icon, VirtualList } from "../ui/index.ts";

interface OutputProps {
  label: string;
  text: string;
  cut: boolean;
  faults: Fault[];
  /** While debugging, how much of the text has been printed so far. */
  printed?: number;
  /** Called with the offset of a line that was clicked. */
  onPick?(offset: number): void;
  onFault(fault: Fault): void;
}

/** Lines, of which a very long one takes several rows. */
const rowsOf = (text: string) =>
  Array.from(text.matchAll(/[^\n]{1,400}\n?|\n/gu), (match) => ({ offset: match.index, text: match[0].trimEnd() }));

/** What a bot printed, and then what it did wrong. */
export function Output({ label, text, cut, faults, printed, onPick, onFault }: OutputProps) {
  const rows = useMemo(() => rowsOf(text), [text]);
  const current = printed === undefined ? undefined : rows.findLastIndex(({ offset }) => offset < printed);

  function line(index: number) {
    const row = rows[index];
    if (!row) return null;
    if (!onPick) return <div>{row.text}</div>;
    return (
      <button
        type="button"
        title="Go to the moment that printed this"
        class={current !== undefined && index > current ? "output-future" : undefined}
        aria-current={index === current}
        onClick={() => onPick(row.offset)}
      >
        {row.text}
      </button>
    );
  }

  return (
    <div class="output">
      {faults.length > 0 && (
        <div class="output-faults">
          <VirtualList
            label={`${label}: faults`}
            count={faults.length}
            row={(index) => <FaultRow fault={faults[index] as Fault} onPick={onFault} />}
          />
        </div>
      )}
      {cut && <p class="panel-note">This bot printed past the limit, and the rest was dropped.</p>}
      {rows.length > 0 ? (
        <VirtualList label={label} count={rows.length} follow={current && Math.max(0, current)} row={line} />
      ) : (
        <p class="empty">This bot printed nothing.</p>
      )}
    </div>
  );
}

function FaultRow({ fault, onPick }: { fault: Fault; onPick(fault: Fault): void }) {
  return (
    <button type="button" onClick={() => onPick(fault)}>
      <Icon name="warning" size={14} />
      {fault.line ? `Line ${fault.line}: ` : ""}
      {fault.message || fault.kind}
    </button>
  );
}
