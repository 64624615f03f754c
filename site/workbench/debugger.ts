import { signal } from "@preact/signals";
import type { PlayedGame } from "../games/view.ts";
import { engine, messageOf } from "../runtime/engine.ts";
import type { DebugCommand, DebugState, Profile, Value } from "../runtime/protocol/debug.ts";
import type { Request } from "../runtime/protocol/index.ts";
import { toast } from "../ui/index.ts";

const relative = new Set(["into", "over", "out", "continue"]);

/** One game's debugging session. It opens when first needed, and again if the engine has lost it. */
export class Debugger {
  /** Missing while the game is only being watched. */
  readonly state = signal<DebugState | undefined>(undefined);
  /** The state before the last command, to show what changed. */
  previous: DebugState | undefined;
  readonly profiles = signal<(Profile | null)[] | undefined>(undefined);
  readonly failure = signal<string | undefined>(undefined);
  readonly #game: PlayedGame;
  #session: Promise<number> | undefined;
  #queue: DebugCommand[] = [];
  #draining: Promise<void> | undefined;
  #wanted = false;

  constructor(game: PlayedGame) {
    this.#game = game;
  }

  /** Commands run in order, but a jump drops those still waiting, so that scrubbing never falls behind. */
  go(command: DebugCommand): Promise<void> {
    this.#wanted = true;
    if (!relative.has(command.to)) this.#queue = [];
    this.#queue.push(command);
    this.#draining ??= this.#drain();
    return this.#draining;
  }

  async profile() {
    await this.#attempt(async () => {});
  }

  /** Part of an array. Its handle holds only in the state that gave it, so after that there is no answer. */
  async elements(state: DebugState, part: Omit<Request<"debugArray">, "session">): Promise<Value[] | undefined> {
    if (state !== this.state.value || this.#draining) return undefined;
    return this.#attempt((session) => engine.call("debugArray", { session, ...part }));
  }

  /** Goes back to watching. The session stays open. */
  leave() {
    this.#wanted = false;
    this.#queue = [];
    this.state.value = this.previous = this.failure.value = undefined;
  }

  close() {
    this.leave();
    void this.#drop();
  }

  async #drain() {
    for (let next = this.#queue.shift(); next; next = this.#queue.shift()) {
      const command = next;
      this.failure.value = undefined;
      const state = await this.#attempt((session) => engine.call("debugGo", { session, ...command }));
      if (!state || !this.#wanted) continue;
      this.previous = this.state.value;
      this.state.value = state;
    }
    this.#draining = undefined;
  }

  /** A session dies with its worker, so a failure in an old one is tried once more in a new one. */
  async #attempt<Answer>(call: (session: number) => Promise<Answer>): Promise<Answer | undefined> {
    const fresh = !this.#session;
    try {
      this.#session ??= this.#open();
      return await call(await this.#session);
    } catch (error) {
      // A new worker numbers its sessions afresh, so the old number must be closed before it is given out again.
      await this.#drop();
      if (!fresh) {
        const answer = await this.#attempt(call);
        if (this.#session)
          toast("The engine stopped, and was started again. Debugging goes on where it was.", "warning");
        return answer;
      }
      this.#queue = [];
      this.failure.value = `The debugger could not go on: ${messageOf(error)}`;
      return undefined;
    }
  }

  async #open(): Promise<number> {
    const { record, sources } = this.#game;
    const { session, profiles } = await engine.call("debugOpen", { record, sources });
    this.profiles.value = profiles;
    const moment = this.state.value?.moment;
    if (moment) await engine.call("debugGo", { session, to: "moment", moment });
    return session;
  }

  async #drop() {
    const opened = this.#session;
    this.#session = undefined;
    // A session that cannot be closed has already gone.
    await opened?.then((session) => engine.call("debugClose", { session })).catch(() => {});
  }
}
