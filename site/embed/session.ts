import { batch, computed, signal } from "@preact/signals";
import { type FilmMarks, marksOf } from "../games/marks.ts";
import { Playback } from "../games/playback.ts";
import { findView } from "../games/registry.ts";
import type { Film, GameView, PlayedGame } from "../games/view.ts";
import type { Engine } from "../runtime/engine.ts";
import { messageOf } from "../runtime/error.ts";
import type { GameRecord } from "../runtime/protocol/games.ts";
import { Draft } from "./draft.ts";
import { loadOpponents, loadSetup, type Setup } from "./setup.ts";
import type { Emit, Settings } from "./types.ts";

export interface Shown {
  view: GameView;
  film: Film;
  names: string[];
  game?: PlayedGame;
  marks?: FilmMarks;
}

/** One widget's state, and what can be done to it. */
export class Session {
  readonly settings = signal<Settings>({ attributes: {}, text: "", inline: [], position: -1 });
  readonly setup = signal<Setup | undefined>(undefined);
  readonly shown = signal<Shown | undefined>(undefined);
  readonly failure = signal<{ message: string; retry(): void } | undefined>(undefined);
  readonly running = signal(false);
  readonly draft = new Draft();
  /** The reader's code that a reset has just replaced. */
  readonly discarded = signal<string | undefined>(undefined);
  readonly playback = new Playback();
  readonly source = computed(() => this.draft.text.value ?? this.setup.value?.original ?? this.settings.value.text);
  /** Whether `setup` is from earlier settings. */
  #stale = true;
  #task = new AbortController();
  /** The last frame that an event has told of. */
  #announced = -1;

  constructor(
    readonly engine: Engine,
    readonly emit: Emit,
  ) {
    this.playback.index.subscribe(() => queueMicrotask(() => this.#announce()));
  }

  /** Starts afresh when the markup has changed. */
  configure(settings: Settings, { evenIfSame = false } = {}): void {
    const same =
      JSON.stringify({ ...settings, position: 0 }) === JSON.stringify({ ...this.settings.peek(), position: 0 });
    if (same && !evenIfSame) return;
    // Neighbours that come and go do not move a draft.
    const known = this.settings.peek().position;
    this.settings.value = { ...settings, position: known < 0 ? settings.position : known };
    this.draft.open(this.settings.peek());
    this.discarded.value = undefined;
    this.#stale = true;
    this.prepare({ autoplay: settings.attributes.autoplay !== undefined }).catch(() => {});
  }

  async prepare({ autoplay = false } = {}): Promise<void> {
    await this.#attempt(async (signal) => {
      const setup = await this.#loadSetup(signal);
      if (setup.replay) return this.#show(setup.replay, signal, autoplay);
      if (autoplay) return this.#play(signal);
      const players = await this.#players(setup);
      const film = await setup.view.preview(this.engine, setup.opening);
      signal.throwIfAborted();
      this.playback.load(film.frames.length, setup.view.pace, Infinity);
      this.shown.value = { view: setup.view, film, names: players.map(({ name }) => name) };
    });
  }

  run(): Promise<GameRecord> {
    return this.#attempt((signal) => this.#play(signal));
  }

  async show(game: PlayedGame): Promise<void> {
    const autoplay = this.settings.peek().attributes.autoplay !== undefined;
    await this.#attempt(async (signal) => {
      await this.#loadSetup(signal);
      await this.#show(game, signal, autoplay);
    });
  }

  edit(source: string | undefined): void {
    this.draft.save(source);
    this.discarded.value = undefined;
    this.emit("sourcechange", { source: this.source.peek() });
  }

  reset(): Promise<void> {
    const discarded = this.draft.text.peek() ?? this.discarded.peek();
    this.edit(undefined);
    this.discarded.value = discarded;
    return this.prepare();
  }

  stop(): void {
    this.#task.abort();
    this.playback.pause();
    this.running.value = false;
  }

  /** Cancels the task before it, and shows this one's failure as well as rejecting with it. */
  async #attempt<Result>(task: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    this.stop();
    this.#task = new AbortController();
    const { signal } = this.#task;
    this.failure.value = undefined;
    try {
      return await task(signal);
    } catch (error) {
      if (signal.aborted) throw signal.reason;
      const message = messageOf(error);
      this.failure.value = { message, retry: () => void this.#attempt(task).catch(() => {}) };
      this.emit("failure", { message });
      throw error;
    } finally {
      if (!signal.aborted) this.running.value = false;
    }
  }

  async #loadSetup(signal: AbortSignal): Promise<Setup> {
    const setup = (!this.#stale && this.setup.peek()) || (await loadSetup(this.settings.peek()));
    signal.throwIfAborted();
    this.#stale = false;
    this.setup.value = setup;
    return setup;
  }

  async #players({ view, seat }: Setup) {
    const settings = this.settings.peek();
    const source = this.source.peek();
    const reader = { name: settings.attributes.name ?? "Your bot", source, entry: { source } };
    return (await loadOpponents(this.engine, settings, view)).toSpliced(seat, 0, reader);
  }

  async #play(signal: AbortSignal): Promise<GameRecord> {
    this.running.value = true;
    const setup = await this.#loadSetup(signal);
    if (setup.replay) return this.#show(setup.replay, signal, true);
    const { view, seed, opening } = setup;
    const players = await this.#players(setup);
    const entries = players.map(({ entry }) => entry);
    const record = await this.engine.call("play", { game: view.id, entries, seed, opening }, { signal });
    const game = { record, names: players.map(({ name }) => name), sources: players.map(({ source }) => source) };
    return this.#show(game, signal, true);
  }

  async #show(game: PlayedGame, signal: AbortSignal, start: boolean): Promise<GameRecord> {
    const view = await findView(game.record.game);
    const film = await view.load(this.engine, game.record);
    signal.throwIfAborted();
    batch(() => {
      this.#announced = -1;
      this.shown.value = { view, film, names: game.names, game, marks: marksOf(this.engine, game, film, signal) };
      this.playback.load(film.frames.length, view.pace);
      if (start) this.playback.start();
    });
    // After the caller has its answer. A game that ends before any action moves no frame, but is over all the same.
    setTimeout(() => this.#announce());
    return game.record;
  }

  #announce(): void {
    const shown = this.shown.peek();
    while (shown?.game && shown === this.shown.peek() && this.#announced < this.playback.index.peek()) {
      const index = ++this.#announced;
      const { frames } = shown.film;
      const last = frames[index]?.last;
      if (last) {
        const { seat, action, description } = last;
        this.emit("turn", { index, turn: frames[index - 1]?.turn ?? 0, seat, action, description });
      }
      if (index < frames.length - 1) continue;
      const seat = this.setup.peek()?.seat ?? 0;
      this.emit("gameover", { record: shown.game.record, seat, source: shown.game.sources[seat] ?? null });
    }
  }
}
