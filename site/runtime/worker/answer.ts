import "hexarena:go";
import type { Job, Reply } from "../messages.ts";

declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** The Go program fills this in as it starts. */
const engine: { build?: string; call?(op: string, request: unknown): string | undefined } = {};

async function perform(job: Job): Promise<string | undefined> {
  switch (job.type) {
    case "start": {
      Object.assign(globalThis, { hexarenaEngine: engine });
      const go = new Go();
      void go.run(await WebAssembly.instantiate(job.module, go.importObject));
      return engine.build;
    }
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
