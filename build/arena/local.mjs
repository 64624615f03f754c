// The arena on this computer: the built Worker and site in workerd, with the settings that a deploy uses.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { unstable_getMiniflareWorkerOptions as optionsOf, unstable_splitSqlQuery as splitSql } from "wrangler";

export const root = fileURLToPath(new URL("../..", import.meta.url));

// Miniflare's synchronous calls take any wake-up for their answer. On a busy machine the last call's wake-up can come
// late, and from then on every call fails. So an untimed wait goes on until the value has changed.
const { wait } = Atomics;
Atomics.wait = (cells, index, value, timeout) => {
  let outcome;
  do outcome = wait(cells, index, value, timeout);
  while (timeout === undefined && Atomics.load(cells, index) === value);
  return outcome;
};

/** Applies what is new, and notes it where wrangler would. */
export async function migrate(db) {
  const folder = join(root, "wasm/worker/migrations");
  await db.exec(
    "CREATE TABLE IF NOT EXISTS d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, " +
      "applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL)",
  );
  const applied = (await db.prepare("SELECT name FROM d1_migrations").raw()).flat();
  for (const name of (await readdir(folder)).sort()) {
    if (applied.includes(name)) continue;
    const statements = splitSql(await readFile(join(folder, name), "utf8")).map((sql) => db.prepare(sql));
    await db.batch([...statements, db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name)]);
  }
}

async function resume(db) {
  await migrate(db);
  // The local queue lives in memory, so whatever the last run had on it is gone.
  await db.exec("UPDATE jobs SET state = 'waiting' WHERE state = 'sent'");
}

/** `adjust` may change Miniflare's options. `tick` does what the cron trigger does. */
export async function startArena({ data, port = 0, adjust = (options) => options, prepare = resume }) {
  const { workerOptions, main } = optionsOf(join(root, "wasm/worker/wrangler.json"));
  const miniflare = new Miniflare(
    adjust({
      ...workerOptions,
      name: "hexarena",
      scriptPath: main,
      modules: true,
      modulesRoot: join(root, "dist/worker"),
      defaultPersistRoot: join(data, "v3"),
      host: "127.0.0.1",
      port,
      cf: false,
    }),
  );
  try {
    const url = (await miniflare.ready).origin;
    const db = await miniflare.getD1Database("DB");
    await prepare(db);
    const worker = await miniflare.getWorker();
    const tick = () => worker.scheduled({ cron: "* * * * *" });
    return { url, db, miniflare, tick, stop: () => miniflare.dispose() };
  } catch (error) {
    await miniflare.dispose().catch(() => {});
    throw error;
  }
}
