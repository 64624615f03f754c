// The Worker's entry point: it lends each event a Go runtime, and leaves the rest to Go.

import "hexarena:go-support";
import robots from "./robots.wasm";
import { type EventContext, Lane } from "./runtimes.ts";

const MiB = 2 ** 20;
/** Room for 1 MiB of source in which every character needs an escape of two. */
const maxBody = 2.25 * MiB;

const requests = new Lane({ runtimes: 3, keptBytes: 9 * MiB, patience: 60_000 });
const games = new Lane({ runtimes: 1, keptBytes: 24 * MiB, patience: 360_000 });

let lastGame: string | undefined;

/** Ludo's four robots take half of the isolate's memory, and a Hexidor game may take the other half. */
function makeRoomFor(game: string): void {
  if (game === lastGame) return;
  lastGame = game;
  games.dropIdle();
  // The robots' memories hang from this object.
  Object.assign(globalThis, { hexarenaRobots: { module: robots } });
}

function refuse(status: number, error: string, cause: string): Response {
  return Response.json({ error, cause }, { status, headers: { "Cache-Control": "no-store" } });
}

/** Reads the body before Go is involved, so that a slow sender holds no runtime. Undefined when it is too large. */
async function withWholeBody(request: Request): Promise<Request | undefined> {
  if (!request.body) return request;
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for await (const chunk of request.body) {
    size += chunk.length;
    if (size <= maxBody) chunks.push(chunk);
    // A little more is read and dropped, since a client that is cut off in mid-sentence never hears why.
    else if (size > 4 * maxBody) break;
  }
  return size > maxBody ? undefined : new Request(request, { body: new Blob(chunks) });
}

export default {
  async fetch(incoming: Request, env: unknown, ctx: EventContext): Promise<Response> {
    try {
      const request = await withWholeBody(incoming);
      if (!request) return refuse(413, "too-large", `The body is over the limit of ${maxBody} bytes.`);
      return await requests.run(env, ctx, (go) => go.handleRequest(request));
    } catch (error) {
      console.error(error);
      return refuse(500, "server", "The server failed. Try again in a moment.");
    }
  },
  scheduled: (event: unknown, env: unknown, ctx: EventContext) =>
    requests.run(env, ctx, (go) => go.runScheduler(event)),
  // A batch is one message: a job's id and its game.
  queue(batch: { messages: { body: unknown }[] }, env: object, ctx: EventContext): Promise<void> {
    const game = String(batch.messages[0]?.body).split(" ")[1] ?? "";
    const bindings = { ...env, clearIsolate: () => requests.clearUntil(played) };
    const played: Promise<void> = games.run(
      bindings,
      ctx,
      (go) => go.handleQueueMessageBatch(batch),
      () => makeRoomFor(game),
    );
    return played;
  },
};
