import type { Platform, Reply } from "../messages.ts";

const wasmType = { "Content-Type": "application/wasm" };

/**
 * A worker's own script must come from the page's origin, but it may import from any other. This one is classic,
 * because a page with no origin (a file on disk, a sandboxed frame) cannot start a module from a blob.
 * The imported script takes over `onmessage`, and is handed the first message.
 */
const loader = (script: URL) =>
  `onmessage = (first) => import(${JSON.stringify(script)}).then(() => onmessage(first), reportError);`;

export const platform: Platform = {
  cores: globalThis.navigator?.hardwareConcurrency ?? 2,

  async compile(url) {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    // Browsers cache compiled code only for the original response, but a plain file server may mislabel it.
    const labelled = response.headers.get("Content-Type") === wasmType["Content-Type"];
    return WebAssembly.compileStreaming(labelled ? response : new Response(response.body, { headers: wasmType }));
  },

  spawn(script, listener) {
    const blob =
      script.origin === location.origin
        ? undefined
        : URL.createObjectURL(new Blob([loader(script)], { type: "text/javascript" }));
    const worker = new Worker(blob ?? script, { type: blob ? "classic" : "module", name: "hexarena" });
    worker.onerror = (event) => {
      event.preventDefault();
      listener.stopped(event.message || "its script did not load");
    };
    worker.onmessage = ({ data }: MessageEvent<Reply | { lock: string }>) => {
      // No event tells of a worker that the browser ended, but the lock that it held comes free.
      if ("lock" in data) navigator.locks.request(data.lock, () => listener.stopped("the browser ended it"));
      else listener.reply(data);
    };
    return {
      post: (job) => worker.postMessage(job),
      terminate() {
        worker.terminate();
        if (blob) URL.revokeObjectURL(blob);
      },
    };
  },
};
