import type { Entry } from "../runtime/protocol/games.ts";
import type { Cause, Outcome, SeriesReport, SeriesRequest } from "../runtime/protocol/series.ts";

/** A bot as it was when it played. */
export interface Contender {
  name: string;
  /** Missing for a house bot written in Go. */
  source?: string;
  house?: string;
  /** Its id in My bots, and whether this is an earlier version of that bot. */
  botId?: string;
  earlier?: boolean;
}

export type Settings = Pick<SeriesRequest, "games" | "seed" | "sprt">;

export interface SavedSeries {
  id: string;
  version: 1;
  created: number;
  settings: Settings;
  contenders: Contender[];
  report: SeriesReport;
  /** One character a game: the digit of the bot that won, or "-". */
  winners: string;
  /** For the chart: a number of games, then each bot's share by then. */
  trend: number[][];
}

const trendPoints = 120;

export function requestOf(game: string, contenders: Contender[], settings: Settings): SeriesRequest {
  // The saved source plays, so that a series stays the same when a house bot is improved.
  const entryOf = ({ source, house = "" }: Contender): Entry => (source === undefined ? { house } : { source });
  return { ...settings, game, entries: contenders.map(entryOf) };
}

export const winnerMark = (winner: number | null | undefined) => String(winner ?? "-");

export function advance(series: SavedSeries, report: SeriesReport, outcomes: Outcome[]): SavedSeries {
  if (outcomes.length === 0) return series;
  return {
    ...series,
    report,
    winners: series.winners + outcomes.map(({ winner }) => winnerMark(winner)).join(""),
    trend: [...thinned(series.trend), [report.games, ...report.shares.map(({ value }) => value)]],
  };
}

/** Makes room for a point, by dropping the one whose neighbours are closest. */
function thinned(trend: number[][]): number[][] {
  if (trend.length < trendPoints) return trend;
  const gaps = trend.map((_, at) => (trend[at + 1]?.[0] ?? Infinity) - (trend[at - 1]?.[0] ?? 0));
  return trend.toSpliced(gaps.indexOf(Math.min(...gaps)), 1);
}

const optional = (value: unknown, type: string) => value === undefined || typeof value === type;
const numbers = (list: unknown[]) => list.every(Number.isFinite);
const isCause = ({ bot, count, game, line = 0, reason, message }: Cause) =>
  numbers([bot, count, game, line]) && typeof reason === "string" && optional(message, "string");

/** A stored series may have come from any imported file, or from a later version. */
export function isReadable(series: SavedSeries): boolean {
  try {
    const { contenders, report, settings } = series;
    const { elo, sprt } = report;
    return (
      series.version === 1 &&
      typeof series.winners === "string" &&
      typeof report.game === "string" &&
      optional(report.verdict, "string") &&
      !Number.isNaN(new Date(series.created).getTime()) &&
      numbers([series.created, settings.games, report.games, report.planned, report.draws, report.seed]) &&
      contenders.length > 0 &&
      contenders.every(({ name, source }) => typeof name === "string" && optional(source, "string")) &&
      [report.wins, report.shares, report.winsBySeat].every((list) => list.length === contenders.length) &&
      [report.wins, report.pairs ?? [], ...report.winsBySeat, ...series.trend].every(numbers) &&
      report.shares.every(({ value, low, high }) => numbers([value, low, high])) &&
      [...report.losses, ...report.faults].every(isCause) &&
      (!elo || numbers([elo.value, elo.low ?? 0, elo.high ?? 0, elo.margin ?? 0])) &&
      (!sprt || numbers([sprt.low, sprt.high, sprt.llr, sprt.threshold]))
    );
  } catch {
    return false;
  }
}
