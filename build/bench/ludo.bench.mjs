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

const wallClock = () => performance.now() / 1e3;
/** This process's own time, which other programs on the machine disturb less. */
const cpuClock = ({ user, system } = process.cpuUsage()) => (user + system) / 1e6;

/** The quickest of a few runs. */
async function seconds(work, runs = 4, clock = cpuClock) {
  let best = Infinity;
  for (let run = 0; run < runs; run++) {
    const start = clock();
    await work();
    best = Math.min(best, clock() - start);
  }
  return best;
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
  const native = await seconds(
    () => cli("series", ...four(`house:${house}`), "--games", games, "--jobs", 1),
    2,
    wallClock,
  );
  const wasm = await seconds(() => series(four({ house }), games), 2);
  row(house, (games / native).toFixed(0), (games / wasm).toFixed(0));
}

// Stock QuickJS answers the turns of recorded games, so it never referees; ours plays whole games.
// "Fresh" gives each robot a new context in each game and sends it its boards, as the rules of a match require.
// "Bare" leaves all that out: one context, which holds every board already.
const quickJS = await newQuickJSWASMModuleFromVariant(variant);
const { globes } = await engine.call("ludoBoard", {});

/** The boards of each turn, by robot: four robots to a game. */
async function recordTurns(source, games) {
  const robots = [];
  for (let index = 0; index < games; index++) {
    const { seed } = await engine.call("seriesGame", { game, seed: 0, index });
    const record = await engine.call("play", { game, entries: four({ source }), seed });
    if (record.faults.length > 0) throw new Error(record.faults[0].message);
    const turns = (await engine.call("ludoReplay", { record })).filter(({ offers }) => offers.length > 0);
    const boardsOf = ({ offers }) => offers.map(({ seen }) => seen.flat());
    robots.push(...[0, 1, 2, 3].map((seat) => turns.filter(({ mover }) => mover === seat).map(boardsOf)));
  }
  return robots;
}

const stockWorld = (source) => `const robot = ${source};
  const globes = ${JSON.stringify(Array.from({ length: 59 }, (_, square) => globes.includes(square - 1)))};
  const rules = { globe: (p) => globes[p + 1], started: (p) => p !== -1, done: (p) => p === 57, outofreach: (p) => p > 51 && p < 57 };
  const boardOf = (b) => ({ position: 0, players: [{ pieces: [b[0], b[1], b[2], b[3]] }, { pieces: [b[4], b[5], b[6], b[7]] },
    { pieces: [b[8], b[9], b[10], b[11]] }, { pieces: [b[12], b[13], b[14], b[15]] }] });`;

function playFresh(source, robots) {
  const script = `${stockWorld(source)} (text) => robot(JSON.parse(text).map(boardOf), rules)`;
  for (const turns of robots) {
    const context = quickJS.newContext();
    context.unwrapResult(context.evalCode(script)).consume((turn) => {
      for (const boards of turns) {
        const text = context.newString(JSON.stringify(boards));
        text.consume(() => context.unwrapResult(context.callFunction(turn, context.undefined, text)).dispose());
      }
    });
    context.dispose();
  }
}

function barePlayer(source, robots) {
  const context = quickJS.newContext();
  const script = `${stockWorld(source)} const turns = ${JSON.stringify(robots.flat())};
    () => turns.forEach((boards) => robot(boards.map(boardOf), rules))`;
  const playAll = context.unwrapResult(context.evalCode(script));
  return () => context.unwrapResult(context.callFunction(playAll, context.undefined)).dispose();
}

const house = Object.fromEntries((await engine.call("house", { game })).map(({ id, source }) => [id, source]));
const cruncher = `function(moves) {
  let sum = 0;
  for (let i = 0; i < 4000; i++) sum = (sum * 31 + moves[i % moves.length].players[i & 3].pieces[i & 3] + 1) % 9973;
  return sum % moves.length;
}`;
head("Games a second in Node", "Metered", "Stock, fresh", "Metered ÷ fresh", "Stock, bare", "Metered ÷ bare");
for (const [name, source, games] of [
  ["greedy", house.greedy, 100],
  ["careful", house.careful, 40],
  ["a loop of 4,000 rounds a turn", cruncher, 4],
]) {
  const robots = await recordTurns(source, games);
  const metered = await seconds(() => series(four({ source }), games));
  const stock = [await seconds(() => playFresh(source, robots)), await seconds(barePlayer(source, robots))];
  row(
    name,
    (games / metered).toFixed(0),
    ...stock.flatMap((time) => [(games / time).toFixed(0), (time / metered).toFixed(2)]),
  );
}

// Each of these robots uses up three turns' fuel, and then passes.
const misbehaving = JSON.parse(readFileSync("engine/ludo/robot/testdata/misbehaving.json", "utf8"));
const folder = mkdtempSync(join(tmpdir(), "ludo-"));
const rivals = ["go-greedy", "go-greedy", "go-greedy"];
head("Seconds that a turn's fuel lasts", "Command line", "WASM in Node");
for (const { name, source } of misbehaving.filter(({ kind }) => kind === "timeout")) {
  const file = join(folder, "robot.js");
  writeFileSync(file, source);
  const native = await seconds(() => cli("play", file, ...rivals.map((id) => `house:${id}`)), 1, wallClock);
  const entries = [{ source }, ...rivals.map((house) => ({ house }))];
  const wasm = await seconds(() => engine.call("play", { game, entries }), 1);
  row(name, (native / 3).toFixed(2), (wasm / 3).toFixed(2));
}
rmSync(folder, { recursive: true });
