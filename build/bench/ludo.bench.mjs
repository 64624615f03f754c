// Ludo games a second on one core; metered robots beside the same robots in stock QuickJS; and what a turn's fuel lasts.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { engine } from "../../site/tests/support/engine.js";

const game = "ludo";
const four = (item) => [item, item, item, item];
const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const head = (...cells) => console.log(`\n| ${cells.join(" | ")} |\n|${"---|".repeat(cells.length)}`);
const cli = (...args) => execFileSync("dist/hexarena", [...args, "--game", game, "--json"], { stdio: "pipe" });

/** The quickest of a few runs, in seconds. */
async function seconds(work, runs = 3) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.min(best, performance.now() - start);
  }
  return best / 1000;
}

const series = (entries, games) => engine.call("seriesPlay", { game, entries, games, from: 0, count: games / 4 });

console.log("## Ludo");
head("Games a second, four of", "Command line", "WASM in Node");
for (const [house, games] of [
  ["go-random", 2000],
  ["go-greedy", 2000],
  ["greedy", 120],
  ["careful", 60],
  ["sage", 20],
]) {
  const native = await seconds(() => cli("series", ...four(`house:${house}`), "--games", games, "--jobs", 1), 2);
  const wasm = await seconds(() => series(four({ house }), games), 2);
  row(house, (games / native).toFixed(0), (games / wasm).toFixed(0));
}

// Stock QuickJS only answers the turns of recorded games, in one context, with a call from its host for each.
// Ours also referees the games, and restores a fresh robot for every seat of each.
const quickJS = await newQuickJSWASMModuleFromVariant(variant);
const { globes } = await engine.call("ludoBoard", {});

async function stockPlayer(source, games) {
  const turns = [];
  for (let index = 0; index < games; index++) {
    const { seed } = await engine.call("seriesGame", { game, seed: 0, index });
    const record = await engine.call("play", { game, entries: four({ source }), seed });
    if (record.faults.length > 0) throw new Error(record.faults[0].message);
    for (const { offers } of await engine.call("ludoReplay", { record })) {
      if (offers.length > 0) turns.push(offers.map(({ seen }) => seen.flat()));
    }
  }
  const context = quickJS.newContext();
  const script = `const robot = ${source};
    const turns = ${JSON.stringify(turns)};
    const globes = ${JSON.stringify(Array.from({ length: 59 }, (_, square) => globes.includes(square - 1)))};
    const rules = { globe: (p) => globes[p + 1], started: (p) => p !== -1, done: (p) => p === 57, outofreach: (p) => p > 51 && p < 57 };
    const boardOf = (b) => ({ position: 0, players: [{ pieces: [b[0], b[1], b[2], b[3]] }, { pieces: [b[4], b[5], b[6], b[7]] },
      { pieces: [b[8], b[9], b[10], b[11]] }, { pieces: [b[12], b[13], b[14], b[15]] }] });
    let next = 0;
    () => robot(turns[next++ % turns.length].map(boardOf), rules);`;
  const turn = context.unwrapResult(context.evalCode(script));
  return () => {
    for (const _ of turns) context.unwrapResult(context.callFunction(turn, context.undefined)).dispose();
  };
}

const house = Object.fromEntries((await engine.call("house", { game })).map(({ id, source }) => [id, source]));
const cruncher = `function(moves) {
  let sum = 0;
  for (let i = 0; i < 4000; i++) sum = (sum * 31 + moves[i % moves.length].players[i & 3].pieces[i & 3] + 1) % 9973;
  return sum % moves.length;
}`;
head("Robot, in Node", "Stock QuickJS, games a second", "Metered, whole games a second", "Metered ÷ stock");
for (const [name, source, games] of [
  ["greedy", house.greedy, 100],
  ["careful", house.careful, 60],
  ["a loop of 4,000 rounds a turn", cruncher, 8],
]) {
  const stock = await seconds(await stockPlayer(source, games), 5);
  const metered = await seconds(() => series(four({ source }), games), 5);
  row(name, (games / stock).toFixed(0), (games / metered).toFixed(0), (stock / metered).toFixed(2));
}

// Each of these robots uses up three turns' fuel, and then passes.
const misbehaving = JSON.parse(readFileSync("engine/ludo/robot/testdata/misbehaving.json", "utf8"));
const folder = mkdtempSync(join(tmpdir(), "ludo-"));
const rivals = ["go-greedy", "go-greedy", "go-greedy"];
head("Seconds that a turn's fuel lasts", "Command line", "WASM in Node");
for (const { name, source } of misbehaving.filter(({ kind }) => kind === "timeout")) {
  const file = join(folder, "robot.js");
  writeFileSync(file, source);
  const native = await seconds(() => cli("play", file, ...rivals.map((id) => `house:${id}`)), 1);
  const entries = [{ source }, ...rivals.map((house) => ({ house }))];
  const wasm = await seconds(() => engine.call("play", { game, entries }), 1);
  row(name, (native / 3).toFixed(2), (wasm / 3).toFixed(2));
}
rmSync(folder, { recursive: true });
