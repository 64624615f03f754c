import { useMemo, useState } from "preact/hooks";
import { Button, formatNumber } from "../ui/index.ts";
import { openGame } from "./open.ts";
import type { SavedSeries } from "./saved.ts";
import { colorOf, letter } from "./words.ts";

const pageSize = 60;

/** Every game of a series as a button, a page at a time. */
export function GameGrid({ series }: { series: SavedSeries }) {
  const { winners, contenders } = series;
  const [filter, setFilter] = useState("");
  const [page, setPage] = useState(0);
  const { shown, more } = useMemo(() => {
    const shown: number[] = [];
    for (let index = 0, matches = 0; index < winners.length; index++) {
      if (filter && winners[index] !== filter) continue;
      if (shown.length === pageSize) return { shown, more: true };
      if (matches++ >= page * pageSize) shown.push(index);
    }
    return { shown, more: false };
  }, [winners, filter, page]);

  return (
    <section class="stack" aria-label="Games">
      <div class="row">
        <h3>Games</h3>
        <span class="muted small series-hint">Pick one to debug it.</span>
        <select
          class="series-filter"
          aria-label="Games to show"
          value={filter}
          onChange={(event) => {
            setFilter(event.currentTarget.value);
            setPage(0);
          }}
        >
          <option value="">All games</option>
          {contenders.map(({ name }, bot) => (
            <option key={bot} value={bot}>
              Won by {letter(bot)}: {name}
            </option>
          ))}
          {series.report.draws > 0 && <option value="-">Won by nobody</option>}
        </select>
        <span class="row">
          <Button icon="left" label="Earlier games" disabled={page === 0} onClick={() => setPage(page - 1)} />
          <Button icon="right" label="Later games" disabled={!more} onClick={() => setPage(page + 1)} />
        </span>
      </div>
      {shown.length === 0 && <p class="muted">No such games.</p>}
      <div class="series-games">
        {shown.map((index) => {
          const bot = Number(winners[index]);
          const winner = contenders[bot];
          return (
            <button
              key={index}
              type="button"
              style={{ "--bot": colorOf(bot) }}
              title={`Game ${index + 1}, won by ${winner?.name ?? "nobody"}`}
              onClick={() => openGame(series, index)}
            >
              {formatNumber(index + 1)} <b>{winner ? letter(bot) : "–"}</b>
            </button>
          );
        })}
      </div>
    </section>
  );
}
