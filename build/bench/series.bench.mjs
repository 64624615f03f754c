// Games a second in a series, on one core and on all of them.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { Pool, runSeries } from "../../site/tests/support/engine.js";
import { interleave, printTable } from "./measure.mjs";

const cores = availableParallelism();
const [one, all] = [new Pool({ size: 1 }), new Pool({ size: cores })];
const rows = [];
for (const [a, b, games] of [
  ["navigator", "racer", 4000],
  ["champion", "blocker", 300],
  ["master", "champion", 20],
]) {
  const args = ["series", `house:${a}`, `house:${b}`, "--games", games, "--json", "--jobs"];
  const native = (jobs) => () => JSON.parse(execFileSync("dist/hexarena", [...args, jobs])).wins;
  const wasm = (pool) => async () => (await runSeries(pool, { entries: [{ house: a }, { house: b }], games })).wins;
  const times = await interleave({ a: native(1), b: native(cores), c: wasm(one), d: wasm(all) }, 3);
  rows.push([`${a} against ${b}`, ...Object.values(times).map((ms) => Math.round((1000 * games) / ms))]);
}
one.close();
all.close();

console.log("## Series\n");
printTable(
  ["Games a second", "Command line, 1 job", `${cores} jobs`, "WASM in Node, 1 worker", `${cores} workers`],
  rows,
);
