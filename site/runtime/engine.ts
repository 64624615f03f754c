import { type Engine, Pool } from "./pool.ts";

export { EngineError, messageOf } from "./error.ts";
export { type CallOptions, type Engine, Pool } from "./pool.ts";

/** An engine whose games, debugging and quick questions each have their own workers, so none waits for another. */
export function createEngine(): Engine {
  const games = new Pool();
  // Debugging sessions live in their worker, so there is one, and a cancelled call leaves it running.
  const debugging = new Pool({ size: 1, interrupts: false });
  const questions = new Pool({ size: 1, interrupts: false });
  const poolFor = (op: string) => {
    if (op === "play" || op === "run") return games;
    return op.startsWith("debug") ? debugging : questions;
  };
  return {
    call: (op, request, options) => poolFor(op).call(op, request, options),
    close() {
      for (const pool of [games, debugging, questions]) pool.close();
    },
  };
}

/** The page's engine. Nothing is downloaded until its first call. */
export const engine: Engine = /* @__PURE__ */ createEngine();
