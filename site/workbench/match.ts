import { batch, signal } from "@preact/signals";
import { type FilmMarks, marksOf } from "../games/marks.ts";
import { Playback } from "../games/playback.ts";
import type { Film, GameView, PlayedGame } from "../games/view.ts";
import { engine } from "../runtime/engine.ts";
import type { Entry, PlayRequest } from "../runtime/protocol/games.ts";
import { Debugger } from "./debugger.ts";

export interface ShownGame extends PlayedGame {
  film: Film;
  marks: FilmMarks;
  debugger: Debugger;
  /** What was asked of the engine; missing for a game that was played elsewhere. */
  request?: PlayRequest;
}

/** The game on the board: playing it, showing it, and going on with it when a person acts. */
export class Match {
  readonly playback = new Playback();
  readonly game = signal<ShownGame | undefined>(undefined);
  /** The board that is shown while there is no game. */
  readonly preview = signal<Film | undefined>(undefined);
  readonly busy = signal(false);
  readonly failure = signal<{ error: unknown; retry(): Promise<boolean> } | undefined>(undefined);
  readonly #view: GameView;
  #job = new AbortController();

  constructor(view: GameView) {
    this.#view = view;
  }

  /** Clears the board, and sets up an opening on it. */
  reset(opening: string) {
    return this.#attempt(async (signal) => {
      const film = await this.#view.preview(engine, opening);
      signal.throwIfAborted();
      this.preview.value = film;
      this.#show(undefined, 0);
    }, false);
  }

  /** Plays a game, and shows it from frame `from`: by default the one after its opening. */
  play(request: PlayRequest, players: Omit<PlayedGame, "record">, from?: number) {
    return this.#attempt(async (signal) => {
      const record = await engine.call("play", request, { signal });
      const opening = record.opening.split(" ").filter(Boolean).length;
      await this.#start({ names: players.names, sources: players.sources, record }, from ?? opening, signal, request);
    });
  }

  open(game: PlayedGame) {
    return this.#attempt((signal) => this.#start(game, 0, signal));
  }

  /** Plays the action of the person whom the game is waiting for. */
  act(action: string) {
    const game = this.game.value;
    if (!game || this.busy.value) return;
    this.#replay(game, game.record.waiting, (actions) => [...actions, action], game.record.actions.length + 1);
  }

  /** The seat of the person who acted last. */
  get undoable(): number | undefined {
    const { film, request } = this.game.value ?? {};
    const acted = (entry?: Entry) => entry && "person" in entry && entry.actions.length > 0;
    return film?.frames.findLast(({ last }) => last && acted(request?.entries[last.seat]))?.last?.seat;
  }

  undo() {
    const game = this.game.value;
    if (!game || this.busy.value || this.undoable === undefined) return;
    this.#replay(game, this.undoable, (actions) => actions.slice(0, -1), Number.POSITIVE_INFINITY);
  }

  cancel() {
    this.#job.abort();
    this.busy.value = false;
  }

  /** A game is a pure function of its entries, so it goes on by being played again with other actions. */
  #replay(game: ShownGame, person: number | undefined, change: (actions: string[]) => string[], from: number) {
    if (!game.request) return;
    const entries = game.request.entries.map((entry, seat) =>
      seat === person && "person" in entry ? { ...entry, actions: change(entry.actions) } : entry,
    );
    this.play({ ...game.request, entries }, game, from);
  }

  async #start(game: PlayedGame, from: number, signal: AbortSignal, request?: PlayRequest) {
    const film = await this.#view.load(engine, game.record);
    signal.throwIfAborted();
    const marks = marksOf(engine, game, film, signal);
    this.#show({ ...game, film, marks, request, debugger: new Debugger(game) }, from);
    this.playback.start();
  }

  #show(game: ShownGame | undefined, index: number) {
    batch(() => {
      this.game.value?.debugger.close();
      this.game.value = game;
      this.playback.load(game?.film.frames.length ?? 1, this.#view.pace, index);
    });
  }

  /** Does one job at a time, the latest, and says whether it succeeded. */
  async #attempt(work: (signal: AbortSignal) => Promise<void>, busy = true): Promise<boolean> {
    this.cancel();
    this.#job = new AbortController();
    const { signal } = this.#job;
    this.busy.value = busy;
    this.failure.value = undefined;
    try {
      await work(signal);
      return true;
    } catch (error) {
      if (!signal.aborted) this.failure.value = { error, retry: () => this.#attempt(work, busy) };
      return false;
    } finally {
      if (!signal.aborted) this.busy.value = false;
    }
  }
}
