// Reads from a small and a large arena, beside an empty handler, all in local workerd; and how well the ladder ranks.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { Arena, root } from "../../wasm/worker/tests/support/arena.mjs";
import { median } from "./measure.mjs";

const results = 1_000_000;
const samples = 40;
const go = (args, env) => execFileSync("go", args, { cwd: root, env: { ...process.env, ...env }, encoding: "utf8" });

/** The library's own entry point and an empty handler, behind the same routing as the arena. */
async function startEmpty() {
  const folder = join(root, "dist/bench/empty");
  go(["run", "github.com/syumai/workers/cmd/workers-assets-gen", "-mode=go", "-o", folder]);
  go(["build", "-o", join(folder, "app.wasm"), "./build/bench/empty"], { GOOS: "js", GOARCH: "wasm" });
  const modules = ["worker.mjs", "runtime.mjs", "wasm_exec.js", "app.wasm"].map((name) => ({
    type: name.endsWith(".wasm") ? "CompiledWasm" : "ESModule",
    path: join(folder, name),
  }));
  return new Arena().start({ adjust: (options) => ({ ...options, modules, modulesRoot: folder }) });
}

async function startFilled(entries) {
  const arena = await new Arena().start();
  const user = await arena.user("reader");
  for (let n = 0; n < 20; n++) await user.ok("PUT", `/api/bots/b${n}`, { name: "bot", source: "x = 1\n".repeat(1000) });
  const upTo = (count) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
  for (const sql of [
    `${upTo(entries)} INSERT INTO users SELECT 'u' || i, 'u' || i, 'u' || i, '', '', 1 FROM n`,
    `${upTo(entries)} INSERT INTO entries (game, owner, name, status, created_at, rating, deviation, games)
      SELECT 'hexidor', 'u' || i, 'bot', 'active', 1, 2000 - 1000.0 * i / ${entries}, 40, 100 FROM n`,
    `${upTo(results)} INSERT INTO results (game, seats, winner, reason, played_at)
      SELECT 'hexidor', json_array(i % ${entries} + 1, (i + 1 + i / ${entries} % 6) % ${entries} + 1), i % 3 % 2, 'goal', i FROM n`,
    "INSERT INTO appearances SELECT seat.value, r.id, 1500, 40 FROM results r, json_each(r.seats) seat ORDER BY 1, 2",
    `INSERT INTO meetings SELECT seats ->> 0, seats ->> 1, count(*), 0, 0 FROM results WHERE id <= ${6 * entries} GROUP BY 1, 2`,
    `INSERT INTO replays VALUES (${results}, NULL, '${JSON.stringify({ actions: Array(40).fill("m4") })}')`,
    `UPDATE rating_cursor SET result = ${results}`,
  ]) {
    await arena.sql(sql);
  }
  return { arena, entries, headers: user.headers };
}

async function time(url, headers) {
  const start = performance.now();
  const response = await fetch(url, { headers });
  await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return performance.now() - start;
}

const reads = {
  "Health (no database)": () => "health",
  "Ladder, first page": () => "ladder",
  "Ladder, last page": (entries) => `ladder?after=${entries - 50}`,
  "The last entry, with its rank": (entries) => `entries/${entries}`,
  "Its games": (entries) => `entries/${entries}/games`,
  "Its rating chart": (entries) => `entries/${entries}/ratings?limit=200`,
  "Head to head": (entries) => `entries/${entries}/rivals`,
  "A replay": () => `games/${results}`,
  "My 20 bots": () => "bots",
  "One bot": () => "bots/b0",
};

const [empty, ...filled] = await Promise.all([startEmpty(), startFilled(100), startFilled(10_000)]);
const floor = [];
const rows = Object.entries(reads).map(([name, path]) => ({ name, path, times: filled.map(() => []) }));
for (let round = -10; round < samples; round++) {
  for (const { path, times } of rows) {
    const nothing = await time(`${empty.url}/api/health`);
    if (round >= 0) floor.push(nothing);
    for (const [n, { arena, entries, headers }] of filled.entries()) {
      const taken = await time(`${arena.url}/api/${path(entries)}`, headers);
      if (round >= 0) times[n].push(taken);
    }
  }
}
await Promise.all([empty, ...filled.map(({ arena }) => arena)].map((arena) => arena.close()));

const cell = (times) => `${median(times).toFixed(1)} (${(median(times) / median(floor)).toFixed(2)}×)`;
console.log("| Median ms, with a million results | 100 entries | 10,000 entries |\n|---|--:|--:|");
console.log(`| An empty syumai/workers handler | ${cell(floor)} | ${cell(floor)} |`);
for (const { name, times } of rows) console.log(`| ${name} | ${times.map(cell).join(" | ")} |`);

console.log(
  "\n| Seats, 200 simulated bots | Rank correlation once placed | After 100 more games each | Most turns less fewest |",
);
console.log("|--:|--:|--:|--:|");
console.log(
  go(["test", "-v", "-run", "Simulated", "./engine/ladder"])
    .match(/\|.*\|/g)
    .join("\n"),
);
