import type { GameView } from "../games/view.ts";
import { downloadText } from "../library/index.ts";
import { Button, formatNumber, formatTime, LineChart, Notice } from "../ui/index.ts";
import { GameGrid } from "./games.tsx";
import type { SavedSeries } from "./saved.ts";
import { failures, playOn, running, save, unsaved } from "./store.ts";
import { Causes, Scores } from "./tables.tsx";
import { colorOf, eloText, letter, titleOf, verdictOf } from "./words.ts";

export function SeriesResult({ series, view }: { series: SavedSeries; view: GameView }) {
  const { id, report, contenders } = series;
  const run = running.value?.id === id ? running.value : undefined;
  const verdict =
    report.verdict &&
    report.done &&
    verdictOf(
      report,
      contenders.map(({ name }) => name),
    );
  const count = `${formatNumber(report.games)}${report.done ? "" : ` of ${formatNumber(report.planned)}`} games`;
  const download = () => downloadText("series.json", JSON.stringify(series, null, 2));
  return (
    <section class="card padded stack series-result" aria-label="Result">
      <div class="row">
        <div class="grow series-heading">
          <h2>{titleOf(series)}</h2>
          <p class="muted small">
            {count} · seed {report.seed} · {formatTime(series.created)}
          </p>
        </div>
        {run ? (
          <Button key="run" icon="stop" onClick={run.stop}>
            Stop
          </Button>
        ) : (
          !report.done && (
            <Button key="run" icon="play" onClick={() => playOn(series)}>
              Go on
            </Button>
          )
        )}
        <Button variant="quiet" icon="download" label="Download as JSON" onClick={download} />
      </div>
      {run && <progress aria-label="Games played" value={report.games} max={report.planned} />}
      {failures.value[id] && <Notice tone="danger">{failures.value[id]} The games so far are kept.</Notice>}
      {unsaved.value[id] && (
        <Notice tone="warning" actions={<Button onClick={() => save(series)}>Try again</Button>}>
          This series is not saved. {unsaved.value[id]}
        </Notice>
      )}
      {!run && !report.done && !failures.value[id] && <Notice>Stopped after {count}.</Notice>}
      {!run && verdict && (
        <Notice tone={verdict.tone}>
          <b>{verdict.text}</b>
        </Notice>
      )}
      {report.games > 0 && (
        <>
          <Scores series={series} view={view} />
          <div class="series-overview">
            <Figures series={series} />
            <LineChart
              label="Each bot's share of the wins as the series went on"
              xLabel="% won, by games played"
              lines={contenders.map(({ name }, bot) => ({
                name: `${letter(bot)}: ${name}`,
                color: colorOf(bot),
                dashed: bot % 2 === 1,
                points: series.trend.map(([games = 0, ...shares]) => [games, 100 * (shares[bot] ?? 0)]),
              }))}
            />
          </div>
          <Causes title="Losses" causes={report.losses} series={series} />
          <Causes title="Other faults" causes={report.faults} series={series} />
          <GameGrid key={id} series={series} />
        </>
      )}
    </section>
  );
}

function Figures({ series: { report } }: { series: SavedSeries }) {
  const { elo, sprt, draws, pairs } = report;
  const [lost = 0, halfLost = 0, level = 0, halfWon = 0, won = 0] = pairs ?? [];
  const figures = [
    elo && ["A's lead in Elo", eloText(elo), "With a 95% interval."],
    pairs && [
      "Pairs won, level, lost",
      [won + halfWon, level, lost + halfLost].map(formatNumber).join(" · "),
      "A pair is one opening from both seats.",
    ],
    sprt && ["Evidence (LLR)", sprt.llr.toFixed(2), `The series stops at ±${sprt.threshold.toFixed(2)}.`],
    draws > 0 && ["Won by nobody", formatNumber(draws)],
  ].filter((figure) => !!figure);
  if (figures.length === 0) return null;
  return (
    <dl class="series-figures">
      {figures.map(([name, value, note]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <b>{value}</b>
            {note}
          </dd>
        </div>
      ))}
    </dl>
  );
}
