import type { Engine } from "../runtime/pool.ts";
import type { GameRecord } from "../runtime/protocol/games.ts";
import type { Outcome, SeriesReport, SeriesRequest } from "../runtime/protocol/series.ts";

/** An engine that can work on `size` calls at once, such as a `Pool`. */
export type Workers = Pick<Engine, "call"> & { size: number };

export interface SeriesOptions {
  /** Stops the series, which then gives the report of the games so far. */
  signal?: AbortSignal;
  /** Called in order, with the outcomes that the report has just gained. */
  onProgress?(report: SeriesReport, outcomes: Outcome[]): void;
  /** The report of an earlier run of the same request, to go on from. */
  resume?: SeriesReport;
}

/** Batches grow until they last about this long: short enough for progress, long enough to hide the messages. */
const batchMilliseconds = 150;
/** Batches a worker that may wait behind a slow one. This bounds the memory. */
const batchesAhead = 16;

/** Plays a series on every worker. The report does not depend on their number or their speed. */
export async function runSeries(
  workers: Workers,
  request: SeriesRequest,
  { signal: stop, onProgress, resume }: SeriesOptions = {},
): Promise<SeriesReport> {
  const finished = new AbortController();
  const signal = stop ? AbortSignal.any([stop, finished.signal]) : finished.signal;
  const fresh = await workers.call("seriesStart", request);
  let report = resume ?? fresh;
  const seats = request.entries.length;
  const rounds = report.planned / seats;
  let taken = report.games / seats;
  const batches: { played: Promise<unknown>; outcomes?: Outcome[] }[] = [];
  let folding: Promise<void> | undefined;

  async function foldReady() {
    while (batches[0]?.outcomes && !report.done) {
      const outcomes = batches.shift()?.outcomes ?? [];
      const before = report.games;
      report = await workers.call("seriesFold", { report, outcomes }, { signal });
      onProgress?.(report, outcomes.slice(0, report.games - before));
    }
    if (report.done) finished.abort();
  }

  async function work() {
    for (let size = 1; taken < rounds && !report.done; ) {
      if (batches.length >= batchesAhead * workers.size) {
        await batches[0]?.played;
        await (folding ?? new Promise((resolve) => setTimeout(resolve)));
        signal.throwIfAborted();
        continue;
      }
      const count = Math.min(size, Math.ceil((rounds - taken) / workers.size));
      const began = performance.now();
      const played = workers.call("seriesPlay", { ...request, from: taken, count }, { signal });
      const batch: (typeof batches)[number] = { played };
      batches.push(batch);
      taken += count;
      batch.outcomes = await played;
      size = Math.ceil(count * Math.min(2, batchMilliseconds / (performance.now() - began)));
      // One worker folds at a time, and takes in whatever the others finish meanwhile.
      while (!folding && batches[0]?.outcomes && !report.done) {
        folding = foldReady();
        await folding;
        folding = undefined;
      }
    }
  }

  onProgress?.(report, []);
  try {
    await Promise.all(Array.from({ length: workers.size }, work));
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    finished.abort();
  }
  return report;
}

/** Plays one game of a series again, in full. `seating` gives the bot in each seat. */
export async function playSeriesGame(
  engine: Pick<Engine, "call">,
  { game, entries, seed = 0 }: SeriesRequest,
  index: number,
): Promise<{ record: GameRecord; seating: number[] }> {
  const { seating, ...setup } = await engine.call("seriesGame", { game, seed, index });
  const seated = seating.flatMap((bot) => entries[bot] ?? []);
  return { record: await engine.call("play", { game, entries: seated, ...setup }), seating };
}
