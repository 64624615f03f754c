import { createEngine, Pool } from "../runtime/engine.ts";
import { entryOf } from "../runtime/entry.ts";
import type { GameRecord, HouseBot, RunResult } from "../runtime/protocol/games.ts";
import type { Diagnostic } from "../runtime/protocol/language.ts";
import type { SeriesReport, SprtBounds } from "../runtime/protocol/series.ts";
import { runSeries } from "../series/driver.ts";

export { EngineError, type EngineErrorKind } from "../runtime/error.ts";
export type { Fault } from "../runtime/protocol/games.ts";
export type { Diagnostic, GameRecord, HouseBot, RunResult, SeriesReport, SprtBounds };

export interface RunOptions {
  seed?: number;
  /** The program is stopped with an error past this many ticks; a billion by default. */
  ticks?: number;
  signal?: AbortSignal;
}

export interface PlayOptions {
  /** `hexidor` by default. */
  game?: string;
  seed?: number;
  /** Actions to start from, such as `m4 m1`. */
  opening?: string;
  signal?: AbortSignal;
}

export interface SeriesOptions {
  game?: string;
  /** 100 by default. With `sprt`, the most that will be played. */
  games?: number;
  seed?: number;
  sprt?: SprtBounds;
  /** Workers to play on; every core by default. The result does not depend on it. */
  jobs?: number;
  /** Stops the series, which then gives its report so far. */
  signal?: AbortSignal;
  onProgress?(report: SeriesReport): void;
}

export interface SeriesResult extends SeriesReport {
  /** Where the command line has file names, this has `house:ID`, or `bot 1`, `bot 2`… for source. */
  bots: string[];
}

/** A bot is its source, or `house:ID`. Source that does not compile rejects with an `EngineError`, but in `check`. */
export interface Arena {
  /** Runs a HexiScript program outside any game. */
  run(source: string, options?: RunOptions): Promise<RunResult>;
  check(source: string, options?: { game?: string }): Promise<{ diagnostics: Diagnostic[] }>;
  play(a: string, b: string, options?: PlayOptions): Promise<GameRecord>;
  /** One bot for each seat. */
  play(bots: string[], options?: PlayOptions): Promise<GameRecord>;
  series(a: string, b: string, options?: SeriesOptions): Promise<SeriesResult>;
  series(bots: string[], options?: SeriesOptions): Promise<SeriesResult>;
  /** The house bots' profiles. */
  bots(options?: { game?: string }): Promise<{ bots: HouseBot[] }>;
  /** Ends the workers. Calls that are under way reject with an `AbortError`. */
  close(): void;
}

function text(source: unknown): string {
  if (typeof source === "string") return source;
  throw new TypeError('A bot must be a string: its source, or "house:ID". Read a file with the "utf8" encoding.');
}

/** Takes both `(a, b, options)` and `(bots, options)`. */
function seated<Options>([first, second, third]: unknown[]) {
  const [bots, options] = Array.isArray(first) ? [first, second] : [[first, second], third];
  return { ...(options as Options), entries: bots.map((bot) => entryOf(text(bot))) };
}

/** Loads the engine. Every arena shares one download, and runs its bots off the calling thread. */
export async function load(): Promise<Arena> {
  const engine = createEngine();
  const pools = new Set<Pool>();
  await engine.call("games", {});
  return {
    run: async (source, { signal, seed, ticks } = {}) =>
      engine.call("run", { source: text(source), seed, ticks }, { signal }),

    check: async (source, { game } = {}) => engine.call("check", { source: text(source), game }),

    async play(...args: unknown[]) {
      const { signal, game, entries, seed, opening } = seated<PlayOptions>(args);
      return engine.call("play", { game, entries, seed, opening }, { signal });
    },

    async series(...args: unknown[]) {
      const { game, entries, games = 100, seed, sprt, jobs, signal, onProgress } = seated<SeriesOptions>(args);
      if (jobs !== undefined && !(Number.isInteger(jobs) && jobs >= 1 && jobs <= 256)) {
        throw new RangeError(`jobs must be a whole number from 1 to 256, not ${jobs}.`);
      }
      const pool = new Pool({ size: jobs });
      pools.add(pool);
      try {
        const bots = entries.map((entry, index) => ("house" in entry ? `house:${entry.house}` : `bot ${index + 1}`));
        return { bots, ...(await runSeries(pool, { game, entries, games, seed, sprt }, { signal, onProgress })) };
      } finally {
        pools.delete(pool);
        pool.close();
      }
    },

    bots: async ({ game } = {}) => ({ bots: await engine.call("house", { game }) }),

    close() {
      for (const each of [engine, ...pools]) each.close();
    },
  };
}
