import { useEffect, useRef } from "preact/hooks";
import { Editor, type EditorHandle, type LineBreakpoint } from "../editor/index.ts";
import { engine } from "../runtime/engine.ts";
import type { Bench } from "./bench.ts";
import { hasDebugger } from "./navigation.ts";
import type { Seat } from "./seat.ts";

/** What the game on the board says about a seat's lines. */
function annotations(bench: Bench, seat: Seat) {
  const game = bench.match.game.value;
  const state = bench.state.value;
  const fault = game?.record.faults.find(({ seat: index, line }) => index === seat.index && line);
  return {
    currentLine: bench.lineOf(seat.index),
    error: fault?.line && (!state || bench.ended) ? { line: fault.line, message: fault.message } : undefined,
    costs: seat.panel.value === "profile" ? game?.debugger.profiles.value?.[seat.index]?.lines : undefined,
  };
}

interface SeatEditorProps {
  bench: Bench;
  seat: Seat;
  source: string;
  /** A hidden editor cannot scroll, so it is given its lines when it comes into view. */
  visible: boolean;
}

export function SeatEditor({ bench, seat, source, visible }: SeatEditorProps) {
  const { view } = bench;
  const { kind } = seat.occupant.value;
  const handle = useRef<EditorHandle | null>(null);
  const revealed = seat.revealed.value;
  useEffect(() => revealed && handle.current?.reveal(revealed.line), [revealed]);
  const setBreakpoints = (breakpoints: LineBreakpoint[]) => {
    seat.breakpoints.value = breakpoints;
  };
  return (
    <div class="seat-editor">
      <Editor
        handle={handle}
        engine={engine}
        game={view.id}
        language={view.language}
        label={`${view.seats[seat.index]?.name}’s code`}
        documentKey={seat.documentKey}
        value={source}
        readOnly={kind === "house" || kind === "guest"}
        onChange={(text) => seat.edit(text)}
        breakpoints={seat.breakpoints.value}
        onBreakpoints={hasDebugger(bench) ? setBreakpoints : undefined}
        {...(visible && bench.isCurrent(seat) ? annotations(bench, seat) : {})}
      />
    </div>
  );
}
