import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { unstable_splitSqlQuery as splitSql } from "wrangler";
import { migrate } from "../../../build/arena/local.mjs";
import { Arena, Client, password, root, until } from "./support/arena.mjs";
import { walker } from "./support/bots.mjs";

const arena = await new Arena().start({ vars: { GAMES_PER_MINUTE: "0" } });
after(() => arena.close());

const operate = (...args) =>
  promisify(execFile)("go", ["run", "./build/arena", ...args], {
    cwd: root,
    env: { ...process.env, DATA: arena.data },
  });

test("a deploy's dry run packs the Worker with its bindings", async () => {
  const { stdout } = await operate("deploy", "--dry-run");
  for (const binding of [/env\.DB .*D1/, /env\.GAMES .*Queue/, /dry-run/]) assert.match(stdout, binding);
  assert.ok(Number(stdout.match(/gzip: ([\d.]+) KiB/)[1]) < 10 * 1024);
});

test("the operator removes an account, and ratings come out the same from the stored results", async () => {
  await arena.quickField("hexidor", walker, 3);
  const user = await arena.user("Émile");
  await user.enter(walker);
  await arena.settle();
  const ratings = async () => [
    await arena.sql("SELECT id, rating, deviation, games, wins FROM entries WHERE games > 0"),
    await arena.sql("SELECT * FROM appearances"),
  ];
  const before = await ratings();
  await arena.sql("UPDATE appearances SET rating = 0");
  await arena.sql("UPDATE entries SET rating = 9000");
  await arena.sql(
    "INSERT INTO jobs (kind, game, seats, seed, state, attempts) VALUES (2, 'hexidor', '[999, 998]', 1, 'failed', 6)",
  );

  await assert.rejects(operate("remove-account", "' OR 1 = 1 --"), /nothing is called/);
  assert.match((await operate("remove-account", "ÉMILE")).stdout, /^1 /);
  await user.refused(401, /./, "GET", "/api/bots");
  assert.equal(await arena.count("users"), 3);
  assert.match((await operate("retry-games")).stdout, /^1 /);
  await operate("recompute-ratings");
  await arena.tick().then(() => arena.settle());
  assert.deepEqual(await ratings(), before);
  assert.equal(await arena.count("jobs"), 0);
});

test("the local server fires the cron trigger, and keeps its data between runs", async () => {
  const data = join(arena.data, "served");
  mkdirSync(data);
  async function serving(work) {
    const server = spawn("node", ["build/arena/serve.mjs"], {
      cwd: root,
      env: { ...process.env, PORT: "0", DATA: data },
    });
    const exited = once(server, "exit");
    try {
      const [line] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
      await work(new Client({ url: line.match(/http:\S+\d/)[0] }));
    } finally {
      server.kill("SIGINT");
      await exited;
    }
  }
  await serving(async (client) => {
    await client.ok("POST", "/api/accounts", { name: "stayer", password });
    await until(
      async () => (await client.all("/api/ladder")).some((row) => row.house && row.games > 0),
      "a house game",
    );
  });
  await serving((client) => client.ok("POST", "/api/session", { name: "stayer", password }));
});

test("a database of the first version still opens", async () => {
  const old = await new Arena().start({ prepare() {} });
  try {
    const sample = readFileSync(new URL("testdata/version-1.sql", import.meta.url), "utf8");
    await old.db.batch(splitSql(sample).map((sql) => old.db.prepare(sql)));
    await migrate(old.db);
    const user = old.visitor();
    await user.ok("POST", "/api/session", { name: "sample", password });
    assert.equal((await user.get("/api/bots/b")).source, "second = 2");
    assert.equal((await user.get("/api/bots/b/versions/v")).source, "first = 1");
    assert.deepEqual((await user.get("/api/series/s")).data, { version: 1 });
    assert.equal((await user.get("/api/published/1")).source, "second = 2");
    assert.equal((await user.all("/api/tournaments"))[0].name, "Sample cup");
    const [entry] = await user.all("/api/ladder");
    const [game] = await user.all(`/api/entries/${entry.id}/games`);
    assert.equal((await user.get(`/api/games/${game.id}`)).record.reason, "goal");
  } finally {
    await old.close();
  }
});
