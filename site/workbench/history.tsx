import { useState } from "preact/hooks";
import { seatColors } from "../games/players.tsx";
import type { Frame } from "../games/view.ts";
import { Button, formatNumber, LineChart, Tabs, VirtualList } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import type { ShownGame } from "./match.ts";
import { seek, seekTick } from "./navigation.ts";

interface HistoryProps {
  bench: Bench;
  game: ShownGame;
}

function Moves({ bench, game: { film } }: HistoryProps) {
  const index = bench.index.value;
  function row(at: number) {
    const before = film.frames[at] as Frame;
    const { last, clocks } = film.frames[at + 1] as Frame;
    const spent = last && (before.clocks?.[last.seat] ?? 0) - (clocks?.[last.seat] ?? 0);
    return (
      <button
        type="button"
        class="move"
        style={seatColors(bench.view.seats[last?.seat ?? 0])}
        title={last?.description}
        aria-current={at + 1 === index}
        onClick={() => seek(bench, at + 1)}
      >
        <span class="move-turn">{before.turn}</span>
        <span class="move-text">{last?.description}</span>
        {spent ? <span class="muted">{formatNumber(spent)} ticks</span> : null}
      </button>
    );
  }
  if (film.frames.length === 1) return <p class="empty">No action has been played.</p>;
  return <VirtualList label="Actions" count={film.frames.length - 1} follow={Math.max(0, index - 1)} row={row} />;
}

function Clocks({ bench, game: { film, record } }: HistoryProps) {
  const readings = [...film.frames, { tick: record.ticks, clocks: record.clocks }];
  const lines = bench.view.seats.map(({ name, color }, seat) => ({
    name,
    color,
    dashed: seat > 0,
    points: readings.map(({ tick = 0, clocks }) => [tick, clocks?.[seat] ?? 0] as const),
  }));
  return (
    <LineChart
      label="Ticks left on each clock over the game"
      xLabel="Tick of the game"
      height={136}
      lines={lines.filter((_, seat) => !record.people?.includes(seat))}
      cursor={bench.state.value?.tick ?? film.frames[bench.index.value]?.tick}
      onPick={(tick) => seekTick(bench, Math.round(tick))}
    />
  );
}

function GamePanel({ bench, game: { film, record } }: HistoryProps) {
  const index = bench.index.value;
  const [atLast, waiting] = [index === film.frames.length - 1, record.waiting !== undefined];
  const onAction = atLast && waiting ? (action: string) => bench.match.act(action) : undefined;
  return <>{film.panel?.draw({ index, ended: atLast && !waiting, pace: 0, onAction })}</>;
}

/** The game as a whole: its actions, and how its clocks ran down. */
export function History({ bench, game }: HistoryProps) {
  const { panel } = game.film;
  const [tab, setTab] = useState(panel ? "panel" : "moves");
  // In a short window only the tabs show, until one is chosen and the board makes room.
  const [raised, setRaised] = useState(false);
  const choose = (id: string) => {
    setTab(id);
    setRaised(true);
  };
  const tabs = [
    ...(panel ? [{ id: "panel", label: panel.label }] : []),
    { id: "moves", label: "Actions" },
    ...(game.record.clocks ? [{ id: "clocks", label: "Clocks" }] : []),
  ];
  return (
    <div class={raised ? "game-history raised" : "game-history"}>
      <div class="panel-tabs">
        <Tabs label="The game" tabs={tabs} value={tab} onChange={choose} />
        {bench.view.openings && (
          <Button
            small
            variant="quiet"
            icon="flag"
            title="Make this position the opening of new games"
            onClick={() => bench.startHere()}
          >
            Play from here
          </Button>
        )}
        <Button
          small
          variant="quiet"
          class="history-raise"
          icon={raised ? "down" : "up"}
          label="More room for this panel"
          aria-expanded={raised}
          onClick={() => setRaised(!raised)}
        />
      </div>
      {tab === "panel" && <GamePanel bench={bench} game={game} />}
      {tab === "moves" && <Moves bench={bench} game={game} />}
      {tab === "clocks" && <Clocks bench={bench} game={game} />}
    </div>
  );
}
