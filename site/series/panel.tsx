import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { EngineError } from "../runtime/engine.ts";
import { Button, Checkbox, Field, Message, messageOf, Notice } from "../ui/index.ts";
import { SeriesResult } from "./result.tsx";
import type { Contender } from "./saved.ts";
import { allSeries, running, startSeries } from "./store.ts";
import "./series.css";

export interface SeriesPanelProps {
  view: GameView;
  /** One for each seat. */
  bots: Contender[];
  /** The series to show; by default the last that this panel started. */
  shown?: string;
  onStart?(id: string): void;
  /** Goes above the settings, such as pickers for the bots. */
  children?: ComponentChildren;
}

const sprt = { low: 0, high: 20 };
const usualGames = "1000";
const sprtGames = "20000";

/** Runs a series between some bots, and shows its result as it grows. */
export function SeriesPanel({ view, bots, shown, onStart, children }: SeriesPanelProps) {
  const [games, setGames] = useState(usualGames);
  const [seed, setSeed] = useState("0");
  const [sequential, setSequential] = useState(false);
  const [starting, setStarting] = useState(false);
  const [started, setStarted] = useState<string>();
  const [refusal, setRefusal] = useState<{ culprit?: string; cause: string }>();
  const series = allSeries.value.find(({ id }) => id === (shown ?? started));
  const twoSeats = view.seats.length === 2;

  async function start(event: Event) {
    event.preventDefault();
    if (starting) return;
    setStarting(true);
    setRefusal(undefined);
    try {
      const settings = { games: Number(games), seed: Number(seed), sprt: sequential && twoSeats ? sprt : undefined };
      const id = await startSeries(view.id, bots, settings);
      if (onStart) onStart(id);
      else setStarted(id);
    } catch (error) {
      const culprit = error instanceof EngineError ? bots[error.seat ?? -1] : undefined;
      setRefusal({ culprit: culprit?.name, cause: messageOf(error) });
    }
    setStarting(false);
  }

  function toggle(on: boolean) {
    setSequential(on);
    if (games === (on ? usualGames : sprtGames)) setGames(on ? sprtGames : usualGames);
  }

  return (
    <>
      <form class="card padded stack" aria-label="New series" onSubmit={start}>
        {children}
        <div class="row series-settings">
          <Field label={sequential && twoSeats ? "Games, at most" : "Games"}>
            <WholeNumber value={games} min={1} max={1_000_000} onInput={setGames} />
          </Field>
          <Field label="Seed">
            <WholeNumber value={seed} min={0} max={Number.MAX_SAFE_INTEGER} onInput={setSeed} />
          </Field>
          {twoSeats && <Checkbox label="Stop when the answer is known (SPRT)" checked={sequential} onChange={toggle} />}
          <Button type="submit" variant="primary" icon="play" busy={starting} disabled={!!running.value}>
            Run series
          </Button>
        </div>
        {refusal && (
          <Notice tone="danger">
            {refusal.culprit && `${refusal.culprit} cannot play: `}
            <Message text={refusal.cause} />
          </Notice>
        )}
        {running.value && running.value.id !== series?.id && (
          <Notice actions={<Button onClick={running.value.stop}>Stop it</Button>}>
            <a href={`#/series/${running.value.id}`}>Another series</a> is running.
          </Notice>
        )}
      </form>
      {series && <SeriesResult series={series} view={view} />}
    </>
  );
}

function WholeNumber({ onInput, ...rest }: { value: string; min: number; max: number; onInput(value: string): void }) {
  return <input type="number" required onInput={(event) => onInput(event.currentTarget.value)} {...rest} />;
}
