/** What the page asks of a worker. Each job gets one reply, and the next job waits for it. */
export type Job =
  | { type: "start"; module: WebAssembly.Module }
  | { type: "robots"; module: WebAssembly.Module }
  | { type: "call"; op: string; request: unknown };

/** `text` is the engine's build after `start`, and its JSON after `call`. */
export type Reply = { text: string } | { crash: string };

export interface Listener {
  reply(reply: Reply): void;
  stopped(cause: string): void;
}

export interface WorkerPort {
  post(job: Job): void;
  terminate(): void;
}

/** What differs between browsers and Node. */
export interface Platform {
  cores: number;
  compile(url: URL): Promise<WebAssembly.Module>;
  spawn(script: URL, listener: Listener): WorkerPort;
}
