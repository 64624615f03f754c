// Wraps the built Worker in workerd, to count what Cloudflare would limit or charge for.

import worker from "./index.js";

const memories = [];
const totals = { rowsRead: 0, rowsWritten: 0 };

for (const name of ["Instance", "Memory"]) {
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    construct(Target, args) {
      const made = new Target(...args);
      const memory = name === "Memory" ? made : made.exports.mem;
      if (memory) memories.push(new WeakRef(memory));
      return made;
    },
  });
}

const wasmBytes = () => memories.reduce((sum, memory) => sum + (memory.deref()?.buffer.byteLength ?? 0), 0);

function watched(env) {
  let storing = false;
  const tell = () => env.GAME_OVER.fetch("http://probe/");
  const DB = {
    prepare(sql) {
      storing ||= sql.startsWith("INSERT INTO results");
      return env.DB.prepare(sql);
    },
    async batch(statements) {
      // A game has just ended, and all that it used is still held.
      // Node closes an idle connection after five seconds, which workerd does not notice during a long game.
      if (storing) await (await tell().catch(tell)).text();
      storing = false;
      const answers = await env.DB.batch(statements);
      for (const { meta } of answers) {
        totals.rowsRead += meta.rows_read;
        totals.rowsWritten += meta.rows_written;
      }
      return answers;
    },
  };
  return { ...env, DB };
}

export default {
  fetch: (request, env, ctx) =>
    request.url.endsWith("/api/probe")
      ? Response.json({ ...totals, wasmBytes: wasmBytes() })
      : worker.fetch(request, watched(env), ctx),
  scheduled: (event, env, ctx) => worker.scheduled(event, watched(env), ctx),
  queue: (batch, env, ctx) => worker.queue(batch, watched(env), ctx),
};
