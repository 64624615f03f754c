import type { LineBreakpoint } from "../editor/index.ts";
import { Button } from "../ui/index.ts";
import type { Seat } from "./seat.ts";

export function Breakpoints({ seat, onReveal }: { seat: Seat; onReveal(line: number): void }) {
  const breakpoints = seat.breakpoints.value;

  function replace(line: number, next: LineBreakpoint[]) {
    seat.breakpoints.value = breakpoints.flatMap((breakpoint) => (breakpoint.line === line ? next : [breakpoint]));
  }

  if (breakpoints.length === 0) {
    return (
      <p class="empty">
        Click beside a line number, or press <kbd>F9</kbd>, and the debugger will stop at that line.
      </p>
    );
  }
  return (
    <ul class="breakpoints">
      {breakpoints.map(({ line, condition = "" }) => (
        <li key={line}>
          <button type="button" class="link" onClick={() => onReveal(line)}>
            Line {line}
          </button>
          <input
            aria-label={`Condition for line ${line}`}
            placeholder="always, or a condition: n > 3"
            spellcheck={false}
            autocapitalize="off"
            value={condition}
            onInput={({ currentTarget: { value } }) => replace(line, [value ? { line, condition: value } : { line }])}
          />
          <Button
            small
            variant="quiet"
            icon="close"
            label={`Remove the breakpoint on line ${line}`}
            onClick={() => replace(line, [])}
          />
        </li>
      ))}
    </ul>
  );
}
