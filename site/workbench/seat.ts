import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { LineBreakpoint } from "../editor/index.ts";
import type { GameView } from "../games/view.ts";
import { type Bot, createBot, editBot, getBot } from "../library/index.ts";
import { isCount, isText, listOf, objectOf, optional } from "../library/shape.ts";
import type { Entry, HouseBot } from "../runtime/protocol/games.ts";
import { preference } from "../ui/index.ts";

/** Who sits in a seat. A guest came with a game that was played elsewhere. */
export interface Occupant {
  kind: "bot" | "example" | "house" | "person" | "guest";
  id: string;
  name: string;
  source?: string;
}

export type Panel = "output" | "variables" | "breakpoints" | "profile";

const areBreakpoints = listOf(objectOf({ line: isCount, condition: optional(isText) }));

export const choiceOf = ({ kind, id }: Pick<Occupant, "kind" | "id">) => `${kind}:${id}`;

/** One side of the workbench: who plays there, and what is on show of them. */
export class Seat {
  readonly index: number;
  readonly occupant: ReadonlySignal<Occupant>;
  readonly panel = signal<Panel>("output");
  /** A request to scroll to a line. Each is a new object, so that it can be repeated. */
  readonly revealed = signal<{ line: number } | undefined>(undefined);
  readonly guest = signal<Occupant | undefined>(undefined);
  readonly #choice: Signal<string>;
  readonly #ownBreakpoints: Signal<LineBreakpoint[]>;
  readonly #guestBreakpoints = signal<LineBreakpoint[]>([]);
  readonly #view: GameView;
  /** For a bot that began as a copy of this seat's occupant, that occupant. */
  readonly #origins = new Map<string, string>();

  constructor(view: GameView, index: number, house: ReadonlySignal<HouseBot[] | undefined>) {
    this.index = index;
    this.#view = view;
    this.#choice = preference(`${view.id}.seat${index}`, `example:${index}`);
    this.#ownBreakpoints = preference<LineBreakpoint[]>(`${view.id}.breakpoints${index}`, [], areBreakpoints);
    this.occupant = computed(() => this.guest.value ?? this.#find(house.value) ?? this.#example(index));
  }

  /** A guest's pass with the guest; the user's own are remembered. */
  get breakpoints(): Signal<LineBreakpoint[]> {
    return this.guest.value ? this.#guestBreakpoints : this.#ownBreakpoints;
  }

  get bot(): Bot | undefined {
    const { kind, id } = this.occupant.value;
    return kind === "bot" ? getBot(id) : undefined;
  }

  /** Missing for a guest whose source is not known. */
  get entry(): Entry | undefined {
    const { kind, id, source } = this.occupant.value;
    if (kind === "person") return { person: true, actions: [] };
    if (kind === "house") return { house: id };
    return source === undefined ? undefined : { source };
  }

  /** Names the text in the editor, so that Undo never brings one bot's text into another. */
  get documentKey(): string {
    const choice = choiceOf(this.occupant.value);
    return this.#origins.get(choice) ?? choice;
  }

  pick(choice: string) {
    batch(() => {
      if (choice !== this.#choice.value) this.#ownBreakpoints.value = [];
      this.#choice.value = choice;
      this.host(undefined);
    });
  }

  /** Seats a guest for now, or with none brings back the user's own choice. */
  host(guest: Occupant | undefined) {
    batch(() => {
      this.guest.value = guest;
      this.#guestBreakpoints.value = [];
      this.revealed.value = undefined;
      this.#origins.clear();
    });
  }

  /** The occupant as one of My bots. Any other with source is copied there first, and keeps its editor. */
  own(): Bot | undefined {
    const { kind, name, source } = this.occupant.value;
    if (this.bot || source === undefined) return this.bot;
    return batch(() => {
      const bot = createBot({ game: this.#view.id, name: kind === "guest" ? name : `My ${name}`, source });
      const choice = choiceOf({ kind: "bot", id: bot.id });
      this.#origins.set(choice, this.documentKey);
      this.#choice.value = choice;
      this.#ownBreakpoints.value = this.breakpoints.value;
      this.guest.value = undefined;
      return bot;
    });
  }

  edit(source: string) {
    if (source === this.occupant.value.source) return;
    batch(() => {
      const bot = this.own();
      if (bot) editBot(bot.id, { source });
    });
  }

  /** Returns a function that puts this occupant, with its breakpoints, in another seat. */
  lift(): (to: Seat) => void {
    const [occupant, breakpoints] = [this.occupant.value, this.breakpoints.value];
    return (to) => {
      if (occupant.kind === "guest") to.host(occupant);
      else to.pick(choiceOf(occupant));
      to.breakpoints.value = breakpoints;
    };
  }

  #find(house: HouseBot[] | undefined): Occupant | undefined {
    const [kind, id = ""] = String(this.#choice.value).split(":");
    if (kind === "example") return this.#example(Number(id));
    if (kind === "person") return { kind, id, name: "You" };
    if (kind === "house") {
      const found = house ? house.find((bot) => bot.id === id) : { name: id, source: undefined };
      return found && { kind, id, name: found.name, source: found.source };
    }
    const bot = getBot(id);
    return bot?.game === this.#view.id ? { kind: "bot", id, name: bot.name, source: bot.source } : undefined;
  }

  #example(wanted: number): Occupant {
    const index = wanted % this.#view.starters.length || 0;
    return { kind: "example", id: String(index), name: "", ...this.#view.starters[index] };
  }
}
