import { platform } from "#platform";
import type { OpName, Request, Result } from "./protocol/index.ts";
import { Thread } from "./thread.ts";

export interface CallOptions {
  /** Cancels the call, which then rejects with the signal's reason. */
  signal?: AbortSignal;
}

export interface Engine {
  /** Rejects with an `EngineError`. */
  call<Name extends OpName>(op: Name, request: Request<Name>, options?: CallOptions): Promise<Result<Name>>;
  /** Ends the workers and cancels every call. A later call starts afresh. */
  close(): void;
}

interface Task {
  op: string;
  request: unknown;
  resolve(result: unknown): void;
  reject(error: unknown): void;
  thread?: Thread;
}

/** Workers that take calls in order. Each starts only when the others are busy, and a dead one is replaced. */
export class Pool implements Engine {
  readonly size: number;
  readonly #interrupts: boolean;
  #idle: Thread[] = [];
  readonly #waiting = new Set<Task>();
  readonly #running = new Set<Task>();

  /** With `interrupts`, cancelling a running call ends its worker; without, only its answer is dropped. */
  constructor({ size = platform.cores, interrupts = true } = {}) {
    this.size = size;
    this.#interrupts = interrupts;
  }

  call<Name extends OpName>(op: Name, request: Request<Name>, { signal }: CallOptions = {}): Promise<Result<Name>> {
    let abort = () => {};
    return new Promise<Result<Name>>((resolve, reject) => {
      signal?.throwIfAborted();
      const task: Task = { op, request, resolve, reject };
      abort = () => this.#cancel(task, signal?.reason, this.#interrupts);
      signal?.addEventListener("abort", abort);
      this.#waiting.add(task);
      this.#dispatch();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close(): void {
    const reason = new DOMException("The engine was closed.", "AbortError");
    for (const task of [...this.#waiting, ...this.#running]) this.#cancel(task, reason, true);
    for (const thread of this.#idle.splice(0)) thread.stop(reason);
  }

  #cancel(task: Task, reason: unknown, interrupt: boolean): void {
    this.#waiting.delete(task);
    if (interrupt) task.thread?.stop(reason);
    task.reject(reason);
  }

  #dispatch(): void {
    this.#idle = this.#idle.filter((thread) => thread.alive);
    for (const task of this.#waiting) {
      if (this.#running.size >= this.size) return;
      this.#waiting.delete(task);
      void this.#run(task, this.#idle.pop() ?? new Thread());
    }
  }

  async #run(task: Task, thread: Thread): Promise<void> {
    task.thread = thread;
    this.#running.add(task);
    try {
      task.resolve(await thread.call(task.op, task.request));
    } catch (error) {
      task.reject(error);
    }
    task.thread = undefined;
    this.#running.delete(task);
    this.#idle.push(thread);
    this.#dispatch();
  }
}
