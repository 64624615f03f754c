import type { Entry } from "./games.ts";

/** In normalized Elo: the test decides between a lead of at most `low` and one of at least `high`. */
export interface SprtBounds {
  low: number;
  high: number;
}

export interface SeriesRequest {
  /** Hexidor by default. */
  game?: string;
  /** One bot for each seat of the game. Results number the bots in this order. */
  entries: Entry[];
  /** Rounded up to whole rounds. With `sprt`, the most that will be played. */
  games: number;
  seed?: number;
  sprt?: SprtBounds;
}

/** The times that a bot lost, or went wrong, in one way. */
export interface Cause {
  bot: number;
  reason: string;
  line?: number;
  count: number;
  /** The index of the first game in which it happened, and what was said then. */
  game: number;
  message?: string;
}

export interface Outcome {
  /** A bot, not a seat. */
  winner: number | null;
  reason: string;
  turn: number;
  faults?: Cause[];
}

/** A fraction from 0 to 1 with its 95% interval. */
export interface Share {
  value: number;
  low: number;
  high: number;
}

/** A clean sweep bounds the difference on one side only: it has no `margin`, and no `low` or no `high`. */
export interface Elo {
  value: number;
  low: number | null;
  high: number | null;
  margin: number | null;
  normalized: number | null;
}

export interface SeriesReport {
  version: number;
  game: string;
  seed: number;
  planned: number;
  games: number;
  /** False while there are games to play, and in a series that was stopped. */
  done: boolean;
  wins: number[];
  /** The games that nobody won. */
  draws: number;
  /** By bot, then by seat. Each bot had each seat equally often. */
  winsBySeat: number[][];
  /** For each bot, the rounds in which it won 0, 1, 2… games. */
  rounds: number[][];
  shares: Share[];
  losses: Cause[];
  /** What bots did wrong without losing by it. */
  faults: Cause[];
  /** From here on, for two bots only, and about the first: the pairs in which it took 0, ½, 1, 1½ and 2 points. */
  pairs?: number[];
  elo?: Elo;
  sprt?: SprtBounds & { llr: number; threshold: number };
  verdict?: "better" | "worse" | "not-better" | "undecided";
  /** Better, in a finished series of at least 100 games. */
  beaten?: boolean;
}

export interface Fixture {
  seed: number;
  opening: string;
  /** The bot in each seat. */
  seating: number[];
}

export interface SeriesOps {
  /** Checks the request and compiles its bots. A failure's `seat` is an index into `entries`. */
  seriesStart(request: SeriesRequest): SeriesReport;
  /** Plays `count` rounds, each of one game for each seat. */
  seriesPlay(request: SeriesRequest & { from: number; count: number }): Outcome[];
  /** Adds the rounds that come next. Any after the series is decided are left out. */
  seriesFold(request: { report: SeriesReport; outcomes: Outcome[] }): SeriesReport;
  seriesGame(request: { game?: string; seed: number; index: number }): Fixture;
}
