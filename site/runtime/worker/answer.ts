import "hexarena:go";
import type { Job, Reply } from "../messages.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** The Go program fills this in as it starts. */
const engine: { build?: string; call?(op: string, request: unknown): string | undefined } = {};

async function start(module: WebAssembly.Module): Promise<void> {
  // The engine translates bots to WASM modules of their own, which share its memory, and enters them through this table.
  const entries: ((state: number) => number)[] = [];
  const go = new Go();
  go.importObject.hexarena = { enter: (id: number, state: number) => entries[id]?.(state) };
  const instance = await WebAssembly.instantiate(module, go.importObject);
  Object.assign(engine, { memory: instance.exports.mem, entries });
  Object.assign(globalThis, { hexarenaEngine: engine });
  void go.run(instance);
}

async function perform(job: Job): Promise<string | undefined> {
  switch (job.type) {
    case "start":
      await start(job.module);
      return engine.build;
    case "robots":
      Object.assign(globalThis, { hexarenaRobots: { module: job.module } });
      return "";
    case "call":
      return engine.call?.(job.op, job.request);
  }
}

export async function answer(job: Job): Promise<Reply> {
  try {
    const text = await perform(job);
    return typeof text === "string" ? { text } : { crash: "its program ended" };
  } catch (error) {
    return { crash: String(error) };
  }
}
