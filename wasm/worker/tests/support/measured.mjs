import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Response } from "miniflare";
import WebSocket from "ws";
import { Arena, oneUse, root } from "./arena.mjs";

const built = (name) => join(root, "dist/worker", name);

/** An arena whose isolate can be weighed, since local workerd enforces no limit. */
export class MeasuredArena extends Arena {
  onGameOver = async () => {};

  async start(options) {
    const adjust = (base) => ({
      ...base,
      inspectorPort: 0,
      serviceBindings: { GAME_OVER: () => this.onGameOver().then(() => new Response("")) },
      modules: [
        {
          type: "ESModule",
          path: built("probe.js"),
          contents: readFileSync(new URL("probe.js", import.meta.url), "utf8"),
        },
        { type: "ESModule", path: built("index.js") },
        ...["worker.wasm", "robots.wasm"].map((name) => ({ type: "CompiledWasm", path: built(name) })),
      ],
    });
    await super.start({ ...options, adjust });
    this.inspector = new WebSocket(new URL("/core:user:hexarena", await this.miniflare.getInspectorURL()));
    this.inspector.on("error", () => {});
    await once(this.inspector, "open");
    return this;
  }

  #calls = 0;

  async inspect(method) {
    const id = ++this.#calls;
    this.inspector.send(JSON.stringify({ id, method }));
    for await (const [text] of on(this.inspector, "message")) {
      const { id: answered, result, error } = JSON.parse(text);
      if (answered === id && error) throw new Error(`${method}: ${error.message}`);
      if (answered === id) return result;
    }
  }

  probe = async () => (await fetch(`${this.url}/api/probe`, { headers: oneUse })).json();

  /** Megabytes of WASM memory and JavaScript heap. With `collect`, garbage is collected first. */
  async megabytes({ collect }) {
    if (collect) await this.inspect("HeapProfiler.takeHeapSnapshot");
    const heap = await this.inspect("Runtime.getHeapUsage");
    const { wasmBytes } = await this.probe();
    return (wasmBytes + heap.usedSize + heap.backingStorageSize) / 2 ** 20;
  }
}
