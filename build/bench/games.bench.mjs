// Whole games and series: what the scheduler, the cores and the second tier make of the VM's speed.
import { execFile } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { load } from "../../dist/npm/node.js";
import { projectRoot } from "../../site/tests/support/server.js";
import { inChromium } from "./chromium.mjs";
import { interleave, printTable } from "./measure.mjs";

const scratch = mkdtempSync(join(tmpdir(), "hexarena-bench-"));
function save(name, source) {
  writeFileSync(join(scratch, name), source);
  return join(scratch, name);
}
const start = (args, options) => promisify(execFile)(join(projectRoot, "dist/hexarena"), [...args, "--json"], options);
const series = (a, b, games, jobs) => start(["series", a, b, "--games", games, "--jobs", jobs]).then(() => {});

// Other people's bots are not part of the project. Where they are missing, house bots stand in.
function outside(path, standIn) {
  const file = join(projectRoot, "../shared/conformance", path);
  const name = path.replace(/.*\/|\.hexi/g, "");
  return existsSync(file)
    ? { name, file, source: readFileSync(file, "utf8") }
    : { name: standIn, file: standIn, source: standIn };
}
const flooder = outside("bots/flooder.hexi", "house:champion");
const [bot3, bot4] = [outside("tutorial/bot3.hexi", "house:racer"), outside("tutorial/bot4.hexi", "house:racer")];

const rows = [];
const percent = (share) => `${(100 * share).toFixed(0)}%`;
const perSecond = (games, ms) => Math.round((1000 * games) / ms).toLocaleString("en");

async function busyGame() {
  const work = (poll) =>
    `t = newArray(64, 1)\nwhile (1) do\n${poll}\nfor (i = 1 to 63) do\nx = t[i] + i\nt[i] = x & 255\nend for\nend while`;
  const [games, bot, bare] = [1000, save("busy.hexi", work("x = isMyTurn()")), save("bare.hexi", work("x = 1"))];
  const times = await interleave({
    game: () => series(bot, bot, games, 1),
    bare: () => start(["run", bare, "--ticks", games * 600_000]).catch(() => {}),
  });
  rows.push([
    "Two bots that never idle, native: statements a second, against the bare VM",
    percent(times.bare / times.game),
  ]);
}

async function idleGames() {
  const [games, sleeper] = [20_000, save("sleeper.hexi", "wait(300000)")];
  const times = await interleave(
    {
      tutorial: () => series(bot3.file, bot4.file, games, 1),
      asleep: () => series(sleeper, sleeper, games, 1),
    },
    3,
  );
  rows.push([
    `${bot3.name} against ${bot4.name}, native, one core`,
    `${perSecond(games, times.tutorial)} games a second`,
  ]);
  rows.push([
    "Two bots that wait out 300,000 ticks, native, one core",
    `${perSecond(games, times.asleep)} games a second`,
  ]);
}

async function twoCores() {
  const [games, bots] = [6000, ["house:champion", flooder.file]];
  const times = await interleave(
    {
      together: () => series(...bots, games, 2),
      apart: () => Promise.all([series(...bots, games / 2, 1), series(...bots, games / 2, 1)]).then(() => {}),
    },
    3,
  );
  rows.push([
    `champion against ${flooder.name}, native, two cores`,
    `${perSecond(games, times.together)} games a second`,
  ]);
  rows.push(["The same, against two independent processes", percent(times.apart / times.together)]);
}

async function memory() {
  const { stderr } = await start(["series", bot3.file, bot4.file, "--games", 100_000], {
    env: { GODEBUG: "gctrace=1" },
  });
  const heaps = [...stderr.matchAll(/->(\d+)->\d+ MB/g)].map((found) => Number(found[1]));
  const peak = (list) => Math.max(...list);
  const tenth = Math.ceil(heaps.length / 10);
  rows.push([
    "Peak heap over 100,000 games, native: first and last tenth",
    `${peak(heaps.slice(0, tenth))} MB, ${peak(heaps.slice(-tenth))} MB`,
  ]);

  const arena = await load();
  const sizes = [];
  await arena.series(bot3.source, bot4.source, {
    games: 100_000,
    onProgress: ({ games }) => sizes.push([games, process.memoryUsage.rss()]),
  });
  arena.close();
  const at = (games) => `${(sizes.find(([played]) => played >= games)[1] / 1e6).toFixed(0)} MB`;
  rows.push(["Node's memory after 20,000 and 100,000 games", `${at(20_000)}, ${at(100_000)}`]);
}

/** Runs in the page. */
async function timeSeries({ rival, games }) {
  const { interleave } = await import("/build/bench/measure.mjs");
  const arena = await window.load();
  const play = (count, jobs) => arena.series("house:champion", rival, { games: count, jobs }).then(() => {});
  return interleave(
    {
      together: () => play(games, 2),
      interpreted: () => window.withoutTier(() => play(games, 2)),
      apart: () => Promise.all([play(games / 2, 1), play(games / 2, 1)]).then(() => {}),
    },
    3,
  );
}

try {
  for (const part of [busyGame, idleGames, twoCores, memory]) await part();
  await inChromium(async (page, title) => {
    const games = 10_000;
    const times = await page.evaluate(timeSeries, { rival: flooder.source, games });
    rows.push([
      `champion against ${flooder.name}, ${title}, two cores`,
      `${perSecond(games, times.together)} games a second`,
    ]);
    rows.push(["The same, against the interpreter alone", `${(times.interpreted / times.together).toFixed(2)} times`]);
    rows.push(["The same, against two independent series", percent(times.apart / times.together)]);
  });
  printTable(["Games", "Measured"], rows);
} finally {
  rmSync(scratch, { recursive: true });
}
