// What else a user waits for, at one size and at ten times that, and the dearest bots that the rules allow.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { load } from "../../dist/npm/node.js";
import { projectRoot } from "../../site/tests/support/server.js";
import { interleave, printTable } from "./measure.mjs";

const repeat = (count, line) => Array.from({ length: count }, (_, n) => line(n)).join("\n");
const forever = (body) => `while (1) do\n${body}\nend while`;
const helper = (n) =>
  `function f${n}(a) do\n  b = a * ${n}\n  if (b > 9) then\n    b -= a\n  end if\n  return b\nend function\nx = f${n}(1)`;
const longBot = (share) => `${repeat(9400 * share, helper)}\nprint(x)`;
const printer = (share) => `for (i = 1 to ${100_000 * share}) do\nprintln("line", i)\nend for`;
const wide = repeat(4094, (n) => `v${n} = 0`);

// Each runs in both seats, for a whole clock.
const dearest = {
  "most allocation": `all = []\n${forever("a = newArray(4000, all)\npush(all, a)")}`,
  "deepest calls": `function f(n) do\nif (n) then\nn -= 1\nf(n)\nend if\nend function\n${forever("f(999)")}`,
  "widest calls": `function f(n) do\nif (n > 1) then\n${wide}\nelse if (n) then\n${repeat(50, () => "f(0)")}\nend if\nend function\n${forever("f(1)")}`,
  "dearest built-in": forever(repeat(50, () => "p = is_prime(4294967291)")),
  "most output": `a = newArray(99, -9007199254740991)\n${forever(repeat(50, () => `println(${Array(250).fill("a")})`))}`,
  "1 MiB of source": `${repeat(262_000, () => "x=1")}\n${forever("")}`,
};

const scratch = mkdtempSync(join(tmpdir(), "hexarena-bench-"));
const file = join(scratch, "bot.hexi");
const arena = await load();

/** Gives the peak of Go's heap, which it reports in whole megabytes once it passes 4. */
function native(args) {
  const { stderr, status } = spawnSync(join(projectRoot, "dist/hexarena"), [...args, "--json"], {
    encoding: "utf8",
    env: { GODEBUG: "gctrace=1" },
    stdio: ["ignore", "ignore", "pipe"],
  });
  if (status !== 0) throw new Error(stderr);
  return Math.max(4, ...[...stderr.matchAll(/->(\d+)->\d+ MB/g)].map((found) => Number(found[1])));
}

async function time(source, args, call) {
  writeFileSync(file, source);
  const heaps = [];
  const times = await interleave(
    { native: () => void heaps.push(native(args)), npm: () => call(source).then(() => {}) },
    3,
  );
  return [`${times.native.toFixed(0)} ms`, `${times.npm.toFixed(0)} ms`, `${Math.max(...heaps)} MB`];
}

try {
  const rows = [];
  for (const share of [0.1, 1]) {
    const size = `${Math.round(longBot(share).length / 1024)} KiB`;
    rows.push([`Compile and run ${size}`, ...(await time(longBot(share), ["run", file], arena.run))]);
    rows.push([`Check ${size}`, ...(await time(longBot(share), ["check", file], arena.check))]);
    rows.push([`Print ${100_000 * share} lines`, ...(await time(printer(share), ["run", file], arena.run))]);
  }
  for (const [a, b] of [
    ["racer", "racer"],
    ["champion", "champion"],
    ["master", "champion"],
  ]) {
    const bots = [`house:${a}`, `house:${b}`];
    rows.push([`One game, ${a} against ${b}`, ...(await time("", ["play", ...bots], () => arena.play(...bots)))]);
  }
  for (const [name, source] of Object.entries(dearest)) {
    rows.push([
      `Dearest bots: ${name}`,
      ...(await time(source, ["play", file, file], () => arena.play(source, source))),
    ]);
  }
  for (const depth of [2, 3]) {
    const times = await interleave({ native: () => native(["perft", depth]) && "" }, 1);
    rows.push([`perft ${depth}`, `${times.native.toFixed(0)} ms`, "", ""]);
  }
  printTable(["Wait", "Command line", "npm API in Node", "Peak heap, command line"], rows.toSorted());
} finally {
  arena.close();
  rmSync(scratch, { recursive: true });
}
