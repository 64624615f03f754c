import { batch, computed, effect, type Signal, signal } from "@preact/signals";
import type { GameView, PlayedGame } from "../games/view.ts";
import { type Bot, keepVersion, newId } from "../library/index.ts";
import { isCount, isText } from "../library/shape.ts";
import { EngineError, engine } from "../runtime/engine.ts";
import type { HouseBot } from "../runtime/protocol/games.ts";
import { preference, toast } from "../ui/index.ts";
import { Match } from "./match.ts";
import { choiceOf, Seat } from "./seat.ts";

/** A workbench's state: its seats, the set-up of the next game, and the game on the board. */
export class Bench {
  readonly view: GameView;
  readonly seats: Seat[];
  readonly match: Match;
  readonly house = signal<HouseBot[] | undefined>(undefined);
  readonly seed: Signal<number>;
  readonly opening: Signal<string>;
  /** The seat that the debugger steps, and whose editor shows when there is room for only one. */
  readonly active = signal(0);
  /** Where the debugger stands, while it is in use. */
  readonly state = computed(() => this.match.game.value?.debugger.state.value);
  /** The frame on show. */
  readonly index = computed(() => this.state.value?.position ?? this.match.playback.index.value);
  /** The user's own set-up, which a visiting game does not replace. */
  readonly #own: { seed: Signal<number>; opening: Signal<string> };
  #preparing: Promise<void> | undefined;

  constructor(view: GameView) {
    this.view = view;
    this.#own = {
      seed: preference(`${view.id}.seed`, 1, isCount),
      opening: preference(`${view.id}.opening`, "", isText),
    };
    this.seed = signal(this.#own.seed.peek());
    this.opening = signal(this.#own.opening.peek());
    this.seats = view.seats.map((_, index) => new Seat(view, index, this.house));
    this.match = new Match(view);
    effect(() => {
      if (this.hasGuests) return;
      this.#own.seed.value = this.seed.value;
      this.#own.opening.value = this.opening.value;
    });
  }

  get hasGuests(): boolean {
    return this.seats.some((seat) => seat.guest.value);
  }

  /** Fetches whatever is still missing from the engine. */
  prepare(): Promise<void> {
    this.#preparing ??= this.#fetchMissing().finally(() => {
      this.#preparing = undefined;
    });
    return this.#preparing;
  }

  /** Whether a seat's editor holds the very source that played the game on the board. */
  isCurrent(seat: Seat): boolean {
    return this.match.game.value?.sources[seat.index] === (seat.occupant.value.source ?? null);
  }

  /** The line that a seat's bot is on at the debugger's tick. */
  lineOf(seat: number): number | undefined {
    const bot = this.state.value?.bots[seat];
    return bot?.busy?.line || bot?.line || undefined;
  }

  /** Whether the debugger stands at the game's end. A bot's last statement may come before the winning move lands. */
  get ended(): boolean {
    const [state, record] = [this.state.value, this.match.game.value?.record];
    if (!state || state.position !== record?.actions.length) return false;
    return state.stop === "end" || state.tick >= record.ticks;
  }

  /** Whether Run would play the game that is already on the board. */
  get upToDate(): boolean {
    const record = this.match.game.value?.record;
    const sameSetup = record?.seed === this.seed.value && record.opening === this.opening.value;
    return sameSetup && this.seats.every((seat) => this.isCurrent(seat));
  }

  async run(): Promise<boolean> {
    const absent = this.seats.find((seat) => !seat.entry);
    if (absent) {
      toast(
        `The source of ${absent.occupant.value.name} is not known. Choose another player for that seat.`,
        "warning",
      );
      return false;
    }
    if (!this.house.value && this.seats.some((seat) => seat.occupant.value.kind === "house")) await this.prepare();
    // A version that cannot be kept must not stop the game; the seat already shows that storage is failing.
    for (const { bot } of this.seats) if (bot) keepVersion(bot, "Played").catch(() => {});
    this.showOutput();
    const occupants = this.seats.map((seat) => seat.occupant.value);
    const entries = this.seats.flatMap((seat) => seat.entry ?? []);
    const played = await this.match.play(
      { game: this.view.id, entries, seed: this.seed.value, opening: this.opening.value },
      { names: occupants.map(({ name }) => name), sources: occupants.map(({ source }) => source ?? null) },
    );
    const error = this.match.failure.value?.error;
    if (error instanceof EngineError && error.seat !== undefined) this.reveal(error.seat, error.diagnostics?.[0]?.line);
    if (played) void this.prepare();
    return played;
  }

  /** Variables mean nothing outside the debugger. */
  showOutput() {
    for (const { panel } of this.seats) if (panel.value === "variables") panel.value = "output";
  }

  reveal(index: number, line?: number) {
    const seat = this.seats[index];
    if (!seat) return;
    this.active.value = index;
    if (line) seat.revealed.value = { line };
  }

  pick(seat: Seat, choice: string) {
    seat.pick(choice);
    void this.#playersChanged();
  }

  seatBot({ id }: Bot, seat = this.seats[this.active.value]) {
    if (seat) this.pick(seat, choiceOf({ kind: "bot", id }));
  }

  /** Moves every player on by one seat, and plays again if a game was on show. */
  swap() {
    const replay = this.match.game.value !== undefined;
    const movers = this.seats.map((seat) => seat.lift());
    batch(() => {
      for (const [index, seat] of this.seats.entries()) movers.at(index - 1)?.(seat);
    });
    void this.#playersChanged(replay);
  }

  setOpening(opening: string) {
    this.opening.value = opening;
    void this.#playersChanged();
  }

  /** Makes the position on show the opening of the next games. */
  startHere() {
    this.setOpening(this.match.game.value?.record.actions.slice(0, this.index.value).join(" ") ?? "");
  }

  /** Shows a game from elsewhere, with its players as guests. */
  async host(game: PlayedGame) {
    await this.prepare();
    if (!(await this.match.open(game))) return;
    batch(() => {
      for (const seat of this.seats) {
        const [name = "Unknown", source] = [game.names[seat.index], game.sources[seat.index] ?? undefined];
        seat.host({ kind: "guest", id: newId(), name, source });
      }
      this.seed.value = game.record.seed;
      this.opening.value = game.record.opening;
      this.active.value = Math.max(0, game.sources.findIndex(Boolean));
    });
  }

  dismissGuests() {
    batch(() => {
      for (const seat of this.seats) if (seat.guest.value) seat.host(undefined);
      this.seed.value = this.#own.seed.value;
      this.setOpening(this.#own.opening.value);
    });
  }

  async #fetchMissing() {
    const { match } = this;
    if (!match.preview.value && !match.game.value && !match.busy.value) await match.reset(this.opening.value);
    // If the engine is down, the board says so, and its "Try again" comes back here.
    this.house.value ??= await engine.call("house", { game: this.view.id }).catch(() => undefined);
  }

  /** A person who sits down can move at once. */
  async #playersChanged(replay = false) {
    const seated = this.seats.some((seat) => seat.occupant.value.kind === "person");
    const cleared = await this.match.reset(this.opening.value);
    if (cleared && (replay || seated) && this.seats.every((seat) => seat.entry)) await this.run();
  }
}
