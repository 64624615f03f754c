import { seatColors } from "../games/players.tsx";
import type { DebugState } from "../runtime/protocol/debug.ts";
import { Button } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { steps } from "./commands.ts";
import { canDebug, go, steppedSeat } from "./navigation.ts";
import { NumberField } from "./number-field.tsx";

const stops = { step: "", breakpoint: "Breakpoint", start: "Start of the game", end: "Last statement" };

export function DebugBar({ bench, state }: { bench: Bench; state: DebugState }) {
  const seat = steppedSeat(bench);
  const game = bench.match.game.value;
  const line = bench.lineOf(seat);
  const stop = bench.ended && game?.record.waiting === undefined ? "End of the game" : stops[state.stop];
  const choose = (index: number) => {
    bench.active.value = index;
  };
  return (
    <fieldset class="debug-bar" aria-label="Debugger">
      <div class="segments">
        {bench.view.seats.map((style, index) => (
          <button
            key={style.name}
            type="button"
            style={seatColors(style)}
            title={`Step ${style.name}’s bot`}
            aria-pressed={index === seat}
            disabled={!canDebug(bench, index)}
            onClick={() => choose(index)}
          >
            {style.name}
          </button>
        ))}
      </div>
      <div class="debug-steps">
        {steps.map(({ label, keys, icon, run }) => (
          <Button
            key={label}
            variant="quiet"
            icon={icon}
            label={label}
            title={`${label} (${keys})`}
            onClick={() => run(bench)}
          />
        ))}
      </div>
      <NumberField
        label="Turn"
        value={game?.film.frames[state.position]?.turn ?? 0}
        onChange={(turn) => go(bench, { to: "turn", turn, seat })}
      />
      <NumberField label="Tick" value={state.tick} onChange={(tick) => go(bench, { to: "tick", tick, seat })} />
      <span role="status">
        {stop && (
          <span class="badge" data-tone="info">
            {stop}
          </span>
        )}
        {line ? <span class="visually-hidden">{` ${bench.view.seats[seat]?.name}, line ${line}`}</span> : null}
      </span>
    </fieldset>
  );
}
