import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Platform, Reply } from "../messages.ts";

export const platform: Platform = {
  cores: availableParallelism(),

  compile: async (url) => WebAssembly.compile(new Uint8Array(await readFile(url))),

  spawn(script, listener) {
    // The parent's flags, such as --input-type, are not meant for this script.
    const worker = new Worker(script, { execArgv: [] });
    worker.on("error", (error) => listener.stopped(error.message));
    worker.on("exit", (code) => listener.stopped(`it exited with code ${code}`));
    worker.on("message", (reply: Reply) => {
      worker.unref(); // An idle engine does not keep the process alive.
      listener.reply(reply);
    });
    return {
      post(job) {
        worker.postMessage(job);
        worker.ref();
      },
      terminate: () => void worker.terminate(),
    };
  },
};
