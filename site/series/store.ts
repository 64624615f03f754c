import { computed, signal } from "@preact/signals";
import { collection, getBot, keepVersion, newId, storageProblem } from "../library/index.ts";
import { engine, messageOf, Pool } from "../runtime/engine.ts";
import { noteBeaten } from "./beaten.ts";
import { runSeries } from "./driver.ts";
import { advance, type Contender, isReadable, requestOf, type SavedSeries, type Settings } from "./saved.ts";

// The series of this tab. One runs at a time, and goes on while the user looks at its games or at other pages.

const saveInterval = 2000;
const stored = collection<SavedSeries>("series");

const saved = signal<readonly SavedSeries[]>([]);
/** Those that are ahead of the database: the running one, and any that could not be saved. */
const fresh = signal<readonly SavedSeries[]>([]);

export const listed = signal(false);
export const running = signal<{ id: string; stop(): void } | undefined>(undefined);
/** By series: why it broke off, and why it is not saved. */
export const failures = signal<Record<string, string | undefined>>({});
export const unsaved = signal<Record<string, string | undefined>>({});

const without = (list: readonly SavedSeries[], id: string) => list.filter((series) => series.id !== id);

/** Newest first. */
export const allSeries = computed(() =>
  [...fresh.value.reduce((list, { id }) => without(list, id), saved.value), ...fresh.value].sort(
    (a, b) => b.created - a.created,
  ),
);

async function load(ids?: string[]) {
  try {
    const found = await (ids ? Promise.all(ids.map(stored.get)) : stored.list());
    const others = ids?.reduce(without, saved.value) ?? [];
    saved.value = [...others, ...found.filter((series): series is SavedSeries => !!series && isReadable(series))];
  } catch {
    // With no storage there are no saved series. A new one says that it is not saved.
  }
  listed.value = true;
}

stored.subscribe(load);
void load();

export async function save(series: SavedSeries): Promise<void> {
  let problem: string | undefined;
  try {
    await stored.put(series);
    await noteBeaten(series);
    saved.value = [...without(saved.value, series.id), series];
    fresh.value = fresh.value.filter((other) => other !== series);
  } catch (error) {
    problem = storageProblem(error);
  }
  unsaved.value = { ...unsaved.value, [series.id]: problem };
}

export async function deleteSeries(id: string): Promise<void> {
  if (saved.value.some((series) => series.id === id)) await stored.remove(id);
  fresh.value = without(fresh.value, id);
}

/** Gives the new series' id. It rejects when a bot does not compile or a setting is out of range. */
export async function startSeries(game: string, contenders: Contender[], settings: Settings): Promise<string> {
  const report = await engine.call("seriesStart", requestOf(game, contenders, settings));
  for (const { botId = "", earlier } of contenders) {
    const bot = getBot(botId);
    // The series holds the source itself, and tells the user if storage fails.
    if (bot && !earlier) keepVersion(bot, "Played a series").catch(() => {});
  }
  const id = newId();
  void playOn({ id, version: 1, created: Date.now(), settings, contenders, report, winners: "", trend: [] });
  return id;
}

/** Plays the games that a series has left. */
export async function playOn(series: SavedSeries): Promise<void> {
  const { id, contenders, settings } = series;
  const pool = new Pool();
  const stopper = new AbortController();
  const run = { id, stop: () => stopper.abort() };
  running.value?.stop();
  running.value = run;
  failures.value = { ...failures.value, [id]: undefined };
  let latest = series;
  const show = () => {
    fresh.value = [...without(fresh.value, id), latest];
  };
  show();
  const timer = setInterval(() => save(latest), saveInterval);
  try {
    await runSeries(pool, requestOf(series.report.game, contenders, settings), {
      signal: stopper.signal,
      resume: series.report,
      onProgress(report, outcomes) {
        latest = advance(latest, report, outcomes);
        show();
      },
    });
  } catch (error) {
    failures.value = { ...failures.value, [id]: messageOf(error) };
  }
  clearInterval(timer);
  pool.close();
  await save(latest);
  if (running.value === run) running.value = undefined;
}
