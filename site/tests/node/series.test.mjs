import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { after, test } from "node:test";
import { engine, Pool, playSeriesGame, runSeries } from "../support/engine.js";

const pools = [1, 3].map((size) => new Pool({ size }));
after(() => {
  for (const pool of [engine, ...pools]) pool.close();
});

const houses = (...ids) => ids.map((house) => ({ house }));

function onCommandLine({ game = "hexidor", entries, games, seed = 0, sprt }) {
  const names = entries.map(({ house }) => `house:${house}`);
  const args = ["series", ...names, "--game", game, "--games", games, "--seed", seed, "--json"];
  const { bots: _, ...report } = JSON.parse(execFileSync("dist/hexarena", sprt ? [...args, "--sprt"] : args));
  return report;
}

for (const request of [
  { entries: houses("champion", "surveyor"), games: 60, seed: 2 ** 53 - 1 },
  { entries: houses("master", "racer"), games: 4 },
  { entries: houses("heckler", "navigator"), games: 20_000, seed: 1, sprt: { low: 0, high: 20 } },
  { game: "ludo", entries: houses("greedy", "careful", "go-random", "go-greedy"), games: 10, seed: 3 },
]) {
  test(`workers in any number agree with the command line on ${request.entries.map(({ house }) => house)}`, async () => {
    const expected = onCommandLine(request);
    for (const pool of pools) assert.deepEqual(await runSeries(pool, request), expected);
  });
}

const request = { entries: houses("heckler", "racer"), games: 600, seed: 5 };

test("a stopped series goes on to the same result, and its games play again alike", async () => {
  const stopper = new AbortController();
  const outcomes = [];
  const onProgress = (report, more) => {
    outcomes.push(...more);
    if (report.games > 0) stopper.abort();
  };
  const partial = await runSeries(pools[1], request, { signal: stopper.signal, onProgress });
  assert.ok(!partial.done && partial.games === outcomes.length && partial.games > 0);
  assert.deepEqual(await runSeries(pools[0], request, { resume: partial, onProgress }), onCommandLine(request));
  assert.equal(outcomes.length, 600);
  for (const index of [0, 1, 333, 599]) {
    const { record, seating } = await playSeriesGame(engine, request, index);
    assert.deepEqual([seating[record.winner], record.turn], [outcomes[index].winner, outcomes[index].turn]);
  }
});

test("batches that wait behind a slow one are bounded, and still count in order", async () => {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  const [played, folded] = [[], []];
  let mostWaiting = 0;
  const workers = {
    size: 2,
    async call(op, { report, outcomes, from, count }) {
      if (op === "seriesStart") return { games: 0, planned: 2e15, done: false };
      if (op === "seriesFold") return { ...report, done: folded.push(outcomes[0]) === 40 };
      mostWaiting = Math.max(mostWaiting, played.push({ from, count }) - folded.length);
      if (played.length === 32) setImmediate(release);
      if (from === 0) await released;
      return [from];
    },
  };
  await runSeries(workers, request);
  assert.ok(mostWaiting >= 32 && mostWaiting <= 33, `${mostWaiting} batches waited`);
  assert.deepEqual(
    folded,
    played.slice(0, 40).map(({ from }) => from),
  );
});

test("a bad request is refused with its cause", async () => {
  const refused = (change, expected) => assert.rejects(runSeries(pools[0], { ...request, ...change }), expected);
  await refused({ games: 0 }, /1 to 1000000 games/);
  await refused({ games: 2.5 }, /games must be a whole number/);
  await refused({ entries: houses("racer") }, /takes 2 bots, not 1/);
  await refused({ entries: [{ house: "racer" }, { source: "x =" }] }, { seat: 1 });
  await refused({ entries: [{ person: true, actions: [] }, { house: "racer" }] }, /for bots, not people/);
  await assert.rejects(runSeries(pools[0], request, { resume: { version: 2, games: 0, planned: 600 } }), /format 2/);
});

test("Ctrl-C reports the games that were played", async () => {
  const child = spawn("dist/hexarena", ["series", "house:champion", "house:blocker", "--games", "1000000", "--list"]);
  let output = "";
  child.stdout.on("data", (data) => (output += data));
  await once(child.stdout, "data");
  child.kill("SIGINT");
  const [status] = await once(child, "close");
  assert.equal(status, 130);
  assert.match(output, new RegExp(`Stopped after ${output.match(/^game \d+:/gm).length} of 1000000 games[^]*Elo: `));
});
