// syumai/workers' own entry point starts a Go runtime for every event, and all the events of an isolate share 128 MB.
// Here they take turns on a few runtimes, which are used again. Each serves one event at a time, because workerd
// forbids one request's code to do another's I/O.

import program from "./worker.wasm";

export interface EventContext {
  waitUntil(work: Promise<unknown>): void;
}

/** The functions that syumai/workers sets. */
interface Handlers {
  handleRequest(request: Request): Promise<Response>;
  runScheduler(event: unknown): Promise<void>;
  handleQueueMessageBatch(batch: unknown): Promise<void>;
}

declare const Go: new () => {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
};

interface Limits {
  runtimes: number;
  /** WASM memory never shrinks, so a runtime that a large job has stretched past this is dropped. */
  keptBytes: number;
  /** An event that was killed never leaves the line, so each loses its place after so many milliseconds. */
  patience: number;
}

class Runtime {
  readonly context: { env: unknown; ctx: EventContext; binding: Partial<Handlers> };
  readonly memory: WebAssembly.Memory;
  /** Rejects the event in hand if Go exits, as it does after a panic. */
  onExit?: (error: unknown) => void;

  constructor(env: unknown, ctx: EventContext) {
    const go = new Go();
    const instance = new WebAssembly.Instance(program, { ...go.importObject, workers: { ready() {} } });
    this.memory = instance.exports.mem as WebAssembly.Memory;
    this.context = { env, ctx, binding: {} };
    // The library reads this global once, while run() starts the program.
    Object.assign(globalThis, { context: this.context });
    const exited = (error: unknown) => this.onExit?.(error ?? new Error("The Go runtime stopped."));
    go.run(instance).then(exited, exited);
    Object.assign(globalThis, { context: undefined });
  }
}

export class Lane {
  private idle: Runtime[] = [];
  /** Events in order of arrival. The first few have their turn. */
  private line: { runtimes: number; expires: number; start(): void }[] = [];

  constructor(private limits: Limits) {}

  dropIdle(): void {
    this.idle = [];
  }

  /** `first` is called when the event's turn has come, before it is given a runtime. */
  run<Result>(
    env: unknown,
    ctx: EventContext,
    work: (go: Handlers) => Promise<Result>,
    first?: () => void,
  ): Promise<Result> {
    const result = this.inTurn(1, async () => {
      first?.();
      const runtime = this.idle.pop() ?? new Runtime(env, ctx);
      Object.assign(runtime.context, { env, ctx });
      const value = await new Promise<Result>((resolve, reject) => {
        runtime.onExit = reject;
        work(runtime.context.binding as Handlers).then(resolve, reject);
      });
      if (runtime.memory.buffer.byteLength <= this.limits.keptBytes) this.idle.push(runtime);
      return value;
    });
    // A client that hangs up would otherwise cancel the event in the middle of its turn.
    ctx.waitUntil(result.catch(() => {}));
    return result;
  }

  /** Waits for the events ahead, drops every runtime, and keeps later events waiting until `done` settles. */
  clearUntil(done: Promise<unknown>): Promise<void> {
    return new Promise((cleared) => {
      const hold = () => {
        this.dropIdle();
        cleared();
        return done;
      };
      this.inTurn(this.limits.runtimes, hold).catch(() => {});
    });
  }

  private async inTurn<Result>(runtimes: number, work: () => Promise<Result>): Promise<Result> {
    const place = { runtimes, expires: Infinity, start() {} };
    // Besides clearing the dead away, the timer shows workerd that a waiting event is not stuck.
    const timer = setInterval(() => this.advance(), 1000);
    try {
      await new Promise<void>((resolve) => {
        place.start = resolve;
        this.line.push(place);
        this.advance();
      });
      return await work();
    } finally {
      clearInterval(timer);
      place.expires = 0;
      this.advance();
    }
  }

  private advance(): void {
    this.line = this.line.filter((place) => place.expires > Date.now());
    let free = this.limits.runtimes;
    for (const place of this.line) {
      free -= place.runtimes;
      if (free < 0) break;
      place.expires = Math.min(place.expires, Date.now() + this.limits.patience);
      place.start();
    }
  }
}
