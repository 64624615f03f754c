// Ludo games that every host must play alike, with the records that the command line gives for them.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const misbehaving = JSON.parse(readFileSync("engine/ludo/robot/testdata/misbehaving.json", "utf8"));

/** Prints what might differ between hosts: random numbers, floating point, and how far the stack and the fuel go. */
const probe = `function(moves) {
  turns = (this.turns || 0) + 1;
  let depth = 0;
  try { (function down() { depth++; down(); })(); } catch (e) {}
  console.log(depth, Math.random(), Math.sin(turns) ** 0.3, new Uint8Array(new Float64Array([Math.sqrt(-turns)]).buffer).join());
  if (turns === 5) for (let rounds = 0; ; rounds++) if (rounds % 5000 === 0) console.log(rounds);
  if (turns === 4 && Math.random() < 0.5) for (const all = []; ; all.push(new Array(5000).fill(0))) console.log(all.length);
  return Math.floor(Math.random() * moves.length);
}`;

/** Each game's `kinds` are those of the first fault of each seat that has one. */
export const robotGames = [
  {
    name: "probe",
    seed: 2 ** 53 - 1,
    entries: [{ source: probe }, ...["sage", "gambler", "go-random"].map((house) => ({ house }))],
  },
  // Three misbehave at a time, beside a robot that wins.
  ...Array.from({ length: Math.ceil(misbehaving.length / 3) }, (_, seed) => {
    const three = misbehaving.slice(3 * seed, 3 * seed + 3);
    const entries = [0, 1, 2, 3].map((seat) => (three[seat] ? { source: three[seat].source } : { house: "careful" }));
    return { name: three.map(({ name }) => name).join(", "), seed, entries, kinds: three.map(({ kind }) => kind) };
  }),
];

export function commandLineRecord({ entries, seed }) {
  const folder = mkdtempSync(join(tmpdir(), "robots-"));
  const bots = entries.map(({ source, house }, seat) => {
    if (house) return `house:${house}`;
    const file = join(folder, `робот ${seat}.js`);
    writeFileSync(file, source);
    return file;
  });
  const args = ["play", "--game", "ludo", "--json", "--seed", seed, ...bots];
  const output = execFileSync("dist/hexarena", args, { maxBuffer: 1 << 24 });
  rmSync(folder, { recursive: true });
  return JSON.parse(output);
}

export const firstFaults = ({ faults }) =>
  [0, 1, 2, 3].flatMap((seat) => faults.find((f) => f.seat === seat)?.kind ?? []);
