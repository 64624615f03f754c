import { build, engineWasm, robotsWasm, workerScript } from "hexarena:assets";
import { platform } from "#platform";
import { EngineError, messageOf } from "./error.ts";
import type { Job, WorkerPort } from "./messages.ts";
import type { Failure } from "./protocol/games.ts";

const modules = new Map<URL, Promise<WebAssembly.Module>>();

/** Every worker shares one download and one compilation. A failure is forgotten, so the next call tries again. */
function compiled(url: URL): Promise<WebAssembly.Module> {
  const module =
    modules.get(url) ??
    platform.compile(url).catch((error) => {
      modules.delete(url);
      throw new EngineError("download", {
        message: `The engine could not be loaded (${messageOf(error)}). Check your connection and try again.`,
      });
    });
  modules.set(url, module);
  return module;
}

/** Whether a request may run a Ludo robot, which takes a JavaScript interpreter that nothing else needs. */
function needsRobots(op: string, request: unknown): boolean {
  return op !== "house" && (request as { game?: string } | null)?.game === "ludo";
}

/** One worker with the engine in it. It starts on the first call and takes one call at a time. */
export class Thread {
  #port?: WorkerPort;
  #pending?: { resolve(text: string): void; reject(error: unknown): void };
  #hasRobots = false;
  #end?: { reason: unknown };

  get alive(): boolean {
    return !this.#end;
  }

  async call(op: string, request: unknown): Promise<unknown> {
    if (!this.#port) await this.#start();
    if (!this.#hasRobots && needsRobots(op, request)) {
      await this.#send({ type: "robots", module: await compiled(robotsWasm) });
      this.#hasRobots = true;
    }
    const answer: { result?: unknown; failure?: Failure } = JSON.parse(await this.#send({ type: "call", op, request }));
    if (answer.failure) throw new EngineError("refused", answer.failure);
    return answer.result;
  }

  stop(reason: unknown): void {
    if (this.#end) return;
    this.#end = { reason };
    this.#port?.terminate();
    this.#pending?.reject(reason);
  }

  async #start(): Promise<void> {
    const module = await compiled(engineWasm);
    if (this.#end) throw this.#end.reason;
    const stopped = (cause: string) =>
      this.stop(new EngineError("stopped", { message: `The engine stopped (${cause}). Try again to restart it.` }));
    this.#port = platform.spawn(workerScript, {
      reply: (reply) => ("crash" in reply ? stopped(reply.crash) : this.#pending?.resolve(reply.text)),
      stopped,
    });
    const found = await this.#send({ type: "start", module });
    if (found === build) return;
    modules.delete(engineWasm);
    const message = `The engine is from build ${found}, but this code is from build ${build}. Reload the page.`;
    this.stop(new EngineError("mismatch", { message }));
  }

  #send(job: Job): Promise<string> {
    return new Promise((resolve, reject) => {
      if (this.#end) return reject(this.#end.reason);
      this.#pending = { resolve, reject };
      this.#port?.post(job);
    });
  }
}
