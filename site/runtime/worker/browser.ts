import type { Job } from "../messages.ts";
import { answer } from "./answer.ts";

self.onmessage = async ({ data }: MessageEvent<Job>) => self.postMessage(await answer(data));

// Held for life, so that the page learns of this worker's end. Insecure and sandboxed pages have no locks.
const lock = `hexarena-worker-${Math.random()}`;
navigator.locks?.request(lock, () => new Promise(() => self.postMessage({ lock }))).catch(() => {});
