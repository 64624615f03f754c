import { useEffect, useState } from "preact/hooks";
import type { BotState, Value } from "../runtime/protocol/debug.ts";
import { formatNumber, Icon } from "../ui/index.ts";
import { NumberField } from "./number-field.tsx";

/** Reads some of an array's elements. It is a new function at each moment, so that open arrays are read again. */
type ReadArray = (array: number, from: number, count: number) => Promise<Value[] | undefined>;

const pageSize = 100;

const textOf = (value: Value) => ("number" in value ? String(value.number) : value.preview);

interface Page {
  from: number;
  values: Value[];
  /** The same elements a step earlier. */
  before?: Value[];
  /** Reads the arrays among `values`. */
  read: ReadArray;
}

function Elements({ array, length, read }: { array: number; length: number; read: ReadArray }) {
  const [wantedFrom, setFrom] = useState(0);
  const from = length > pageSize ? Math.min(wantedFrom, length - 1) : 0;
  const [page, setPage] = useState<Page>({ from, values: [], read });
  useEffect(() => {
    let wanted = true;
    read(array, from, Math.min(pageSize, length - from)).then((values) => {
      if (wanted && values) setPage((old) => ({ from, values, before: old.from === from ? old.values : [], read }));
    });
    return () => {
      wanted = false;
    };
  }, [array, from, length, read]);
  return (
    <ul class="elements">
      {length > pageSize && (
        <li class="variable-array">
          <NumberField label={`${pageSize} from index`} value={from} onChange={setFrom} />
        </li>
      )}
      {page.values.map((value, at) => (
        <Row
          key={page.from + at}
          name={`[${page.from + at}]`}
          value={value}
          before={page.before?.[at]}
          read={page.read}
        />
      ))}
    </ul>
  );
}

function Row({ name, value, before, read }: { name: string; value: Value; before?: Value; read: ReadArray }) {
  const [open, setOpen] = useState(false);
  const changed = before !== undefined && textOf(before) !== textOf(value);
  const shown = changed ? <mark title={`Was ${textOf(before)}`}>{textOf(value)}</mark> : <span>{textOf(value)}</span>;
  if ("number" in value) {
    return (
      <li class="variable">
        <var>{name}</var> {shown}
      </li>
    );
  }
  return (
    <li class="variable-array">
      <button type="button" class="variable" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Icon name={open ? "down" : "right"} size={12} />
        <var>{name}</var> <span class="muted">({value.length})</span> {shown}
      </button>
      {open && <Elements array={value.array} length={value.length} read={read} />}
    </li>
  );
}

interface VariablesProps {
  bot: BotState;
  before?: BotState | null;
  read: ReadArray;
  onReveal(line: number): void;
}

/** The call stack, innermost first, with each call's variables. */
export function Variables({ bot, before, read, onReveal }: VariablesProps) {
  const [limit, setLimit] = useState(20);
  return (
    <div class="variables">
      {bot.busy && (
        <p class="panel-note">
          Busy with line {bot.busy.line} until tick {formatNumber(bot.busy.until)}. Then:
        </p>
      )}
      {bot.frames.map((frame, index) => {
        const depth = bot.frames.length - index;
        // A deep recursion shows its innermost calls, and always the globals.
        if (index > limit && depth > 1) return null;
        if (index === limit && depth > 1) {
          return (
            <button key="more" type="button" class="link panel-note" onClick={() => setLimit(limit * 4)}>
              Show more of {bot.frames.length - 1} calls
            </button>
          );
        }
        const earlier = before?.frames.at(-depth);
        const old = new Map(
          earlier?.function === frame.function ? earlier.variables.map((v) => [v.name, v.value]) : [],
        );
        return (
          <div key={`${depth} ${frame.function}`} class="frame">
            <button type="button" class="frame-title" onClick={() => onReveal(frame.line)}>
              <strong>{frame.function ? `${frame.function}()` : "Globals"}</strong>
              {frame.line > 0 && <span class="muted">line {frame.line}</span>}
            </button>
            {frame.variables.length === 0 && <p class="panel-note">No variable has a value yet.</p>}
            <ul>
              {frame.variables.map(({ name, value }) => (
                <Row key={name} name={name} value={value} before={old.get(name)} read={read} />
              ))}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
