import { useMemo } from "preact/hooks";
import type { Fault } from "../runtime/protocol/games.ts";
import { formatNumber, Icon, Message, VirtualList } from "../ui/index.ts";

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

/** What a bot did wrong, and what it printed. */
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
      <Faults faults={faults} onPick={onFault} />
      {cut && <p class="panel-note">This bot printed past the limit, and the rest was dropped.</p>}
      {rows.length > 0 ? (
        <VirtualList label={label} count={rows.length} follow={current && Math.max(0, current)} row={line} />
      ) : (
        <p class="empty">This bot printed nothing.</p>
      )}
    </div>
  );
}

const faultsShown = 4;

/** Where faults do not end a game there may be thousands, so each kind on each line shows once. */
function Faults({ faults, onPick }: { faults: Fault[]; onPick(fault: Fault): void }) {
  const groups = new Map<string, { first: Fault; count: number }>();
  for (const fault of faults) {
    const key = `${fault.kind} ${fault.line}`;
    const { first = fault, count = 0 } = groups.get(key) ?? {};
    groups.set(key, { first, count: count + 1 });
  }
  return (
    <>
      {[...groups].slice(0, faultsShown).map(([key, { first, count }]) => (
        <button key={key} type="button" class="fault" onClick={() => onPick(first)}>
          <Icon name="warning" size={14} />
          <span>
            {first.line ? `Line ${first.line}: ` : ""}
            <Message text={first.message || first.kind} />
            {count > 1 && ` (${formatNumber(count)} times)`}
          </span>
        </button>
      ))}
      {groups.size > faultsShown && <p class="panel-note">And {groups.size - faultsShown} more kinds of fault.</p>}
    </>
  );
}
