// What games cost the Worker, in local workerd. Time includes the local database, so it is more than the CPU that is billed.

import { robot, walker } from "../../wasm/worker/tests/support/bots.mjs";
import { dearestGames, playUntried } from "../../wasm/worker/tests/support/dearest.mjs";
import { MeasuredArena } from "../../wasm/worker/tests/support/measured.mjs";

/** Dollars for a million, beyond what the paid plan includes. A game is one invocation and three queue operations. */
const prices = { invocation: 0.3, queueOperation: 0.4, cpuMillisecond: 0.02, rowRead: 0.001, rowWritten: 1 };

const arena = await new MeasuredArena().start();
const user = await arena.user("bench");
await arena.tick().then(() => arena.settle());

console.log(
  "| A ladder game against the house | ms | Rows read | Rows written | $ a thousand |\n|---|--:|--:|--:|--:|",
);
for (const [game, source] of Object.entries({ hexidor: walker, ludo: robot })) {
  const [before, played, start] = [await arena.probe(), await arena.count("results"), performance.now()];
  await user.enter(source, { game });
  await arena.settle();
  const [after, games] = [await arena.probe(), (await arena.count("results")) - played];
  const ms = (performance.now() - start) / games;
  const [read, written] = ["rowsRead", "rowsWritten"].map((rows) => (after[rows] - before[rows]) / games);
  const million =
    prices.invocation +
    3 * prices.queueOperation +
    ms * prices.cpuMillisecond +
    read * prices.rowRead +
    written * prices.rowWritten;
  console.log(
    `| ${game} | ${ms.toFixed(0)} | ${read.toFixed(0)} | ${written.toFixed(0)} | ${(million / 1000).toFixed(3)} |`,
  );
}

console.log("\n| The dearest games | Seconds | MB held |\n|---|--:|--:|");
const spin = {
  name: "Hexidor, the dearest built-in in every statement",
  game: "hexidor",
  source: `while (1) do\n${"p = is_prime(4294967291)\n".repeat(50)}end while`,
};
// Robots that bring one piece out, and then pass after nine tenths of every turn until their work for the game is spent.
// Of all that we tried, eval takes the most time for its fuel. The game takes minutes.
const stall = {
  name: "Ludo, every robot's whole budget",
  game: "ludo",
  source: "function () { if (!this.out) return (out = 1) - 1; for (var i = 0; i < 29000; i++) eval('1+i'); }",
};
for (const dear of [...dearestGames, spin, ...(process.env.SLOW ? [stall] : [])]) {
  const start = performance.now();
  arena.onGameOver = async () => {
    const seconds = (performance.now() - start) / 1000;
    console.log(`| ${dear.name} | ${seconds.toFixed(1)} | ${(await arena.megabytes({ collect: true })).toFixed(0)} |`);
  };
  if (!(await playUntried(arena, user, dear))) throw new Error(arena.log);
}
await arena.close();
