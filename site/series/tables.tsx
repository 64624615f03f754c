import type { GameView } from "../games/view.ts";
import type { Cause } from "../runtime/protocol/series.ts";
import { Button, type Column, formatNumber, Message, Table } from "../ui/index.ts";
import { openGame } from "./open.ts";
import type { SavedSeries } from "./saved.ts";
import { colorOf, letter, percent, reasonText } from "./words.ts";

function BotTag({ bot, name }: { bot: number; name?: string }) {
  return (
    <span class="series-bot">
      <b style={{ "--bot": colorOf(bot) }}>{letter(bot)}</b> {name}
    </span>
  );
}

export function Scores({ series: { contenders, report }, view }: { series: SavedSeries; view: GameView }) {
  const gamesInSeat = formatNumber(report.games / contenders.length);
  return (
    <Table
      label="Wins"
      rows={report.shares}
      columns={[
        { title: "Bot", cell: (_, bot) => <BotTag bot={bot} name={contenders[bot]?.name} /> },
        { title: "Wins", numeric: true, cell: (_, bot) => formatNumber(report.wins[bot] ?? 0) },
        { title: "Share", numeric: true, cell: ({ value }) => <b>{percent(value)}</b> },
        { title: "95% interval", numeric: true, cell: ({ low, high }) => `${percent(low)} to ${percent(high)}` },
        ...view.seats.map(({ name }, seat) => ({
          title: `As ${name}`,
          numeric: true,
          cell: (_: unknown, bot: number) => `${formatNumber(report.winsBySeat[bot]?.[seat] ?? 0)} of ${gamesInSeat}`,
        })),
      ]}
    />
  );
}

export function Causes({ title, causes, series }: { title: string; causes: Cause[]; series: SavedSeries }) {
  if (causes.length === 0) return null;
  const columns: Column<Cause>[] = [
    { title: "Bot", cell: ({ bot }) => <BotTag bot={bot} /> },
    { title: "Times", numeric: true, cell: ({ count }) => formatNumber(count) },
    {
      title: "Reason",
      cell: ({ reason, line, message }) => (
        <div>
          {reasonText(reason)}
          {line ? `, line ${line}` : ""}
          {message && (
            <div class="muted small">
              <Message text={message} />
            </div>
          )}
        </div>
      ),
    },
    {
      title: "First seen",
      cell: ({ game }) => (
        <Button small icon="bug" title="Open in the debugger" onClick={() => openGame(series, game)}>
          Game {formatNumber(game + 1)}
        </Button>
      ),
    },
  ];
  return (
    <div class="series-causes">
      <h3>{title}</h3>
      <Table label={title} rows={causes.toSorted((a, b) => a.bot - b.bot)} columns={columns} />
    </div>
  );
}
