// How often the house bots win. Rival files given as arguments also meet champion.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { printTable } from "./measure.mjs";

const games = 1000;
const seed = 1234;
const cli = (...args) => JSON.parse(execFileSync("dist/hexarena", [...args, "--json"]));
const percent = (share) => (100 * share).toFixed(1);

function row(id, rival, label) {
  const { shares, losses } = cli("series", `house:${id}`, rival, "--games", games, "--seed", seed);
  const [{ value, low, high }] = shares;
  const thrown = losses.filter(({ bot, reason }) => bot === 0 && reason !== "goal");
  const faults = thrown.reduce((sum, { count }) => sum + count, 0);
  return [id, label, `${percent(value)}%`, `${percent(low)} to ${percent(high)}`, faults];
}

const ids = cli("bots").bots.map(({ id }) => id);
const rows = ids.slice(1).map((id, before) => row(id, `house:${ids[before]}`, ids[before]));

const folder = mkdtempSync(join(tmpdir(), "hexarena-"));
const waller = readFileSync("engine/hexidor/house/testdata/waller.hexi", "utf8");
for (const [lead, worth, label] of [
  [0, 1, "when behind"],
  [1, 1, "unless ahead"],
  [99, 1, "always"],
  [99, 2, "if it gains two"],
]) {
  const path = join(folder, "waller.hexi");
  writeFileSync(path, waller.replace("\nlead = 1\nworth = 1\n", `\nlead = ${lead}\nworth = ${worth}\n`));
  rows.push(row("champion", path, `best wall beside it, ${label}`));
}
rmSync(folder, { recursive: true });
for (const path of process.argv.slice(2)) rows.push(row("champion", path, basename(path)));

console.log(`## House bots\n\n${games} games each, seed ${seed}.\n`);
printTable(["Bot", "Against", "Wins", "95% interval", "Lost by fault or clock"], rows);
