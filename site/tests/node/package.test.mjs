import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { EngineError, load } from "hexarena";
import { walker } from "../support/embedding.js";
import { projectRoot } from "../support/server.js";

const arena = await load();
const dir = mkdtempSync(join(tmpdir(), "hexarena-"));
after(() => rmSync(dir, { recursive: true }));

function commandLine(command, source, ...args) {
  const file = join(dir, "bot.hexi");
  writeFileSync(file, source);
  return JSON.parse(spawnSync(join(projectRoot, "dist/hexarena"), [command, file, ...args, "--json"]).stdout);
}

test("run, check, play and series give the command line's JSON", async () => {
  for (const source of ["x = rand(1, 1000)\nprintln(x)", "x = 0\ny = 1 / x"]) {
    assert.deepEqual(await arena.run(source, { seed: 7 }), commandLine("run", source, "--seed", "7"));
  }
  for (const source of ["-- 🐝\nx = 1 + 2 + 3", walker]) {
    assert.deepEqual(await arena.check(source), commandLine("check", source));
  }
  assert.deepEqual(
    await arena.play(walker, "house:racer", { seed: 3, opening: "m4 m1" }),
    commandLine("play", walker, "house:racer", "--seed", "3", "--opening", "m4 m1"),
  );
  assert.deepEqual(await arena.series(walker, "house:racer", { games: 20, seed: 3, jobs: 3 }), {
    ...commandLine("series", walker, "house:racer", "--games", "20", "--seed", "3"),
    bots: ["bot 1", "house:racer"],
  });
});

test("a game of four seats takes a list", async () => {
  const { bots } = await arena.bots({ game: "ludo" });
  const record = await arena.play(Array(4).fill(bots[0].source), { game: "ludo", seed: 1 });
  assert.deepEqual([record.game, record.outputs.length, record.faults], ["ludo", 4, []]);
});

test("mistakes reject with their cause", async () => {
  const error = await arena.play(walker, "x = 1 +").catch((thrown) => thrown);
  assert.ok(error instanceof EngineError);
  assert.deepEqual([error.kind, error.seat, error.diagnostics[0].line], ["refused", 1, 1]);
  await assert.rejects(arena.run(Buffer.from("x = 1")), /"utf8"/);
  await assert.rejects(arena.play(walker), /must be a string/);
  await assert.rejects(arena.play(walker, walker, { seed: 1.5 }), /seed/);
  await assert.rejects(arena.series(walker, walker, { jobs: 0 }), /jobs must be/);
});

test("a series that is stopped gives its report so far, and closing cancels one", async () => {
  const stop = new AbortController();
  const onProgress = ({ games }) => games > 0 && stop.abort();
  const report = await arena.series(walker, walker, { games: 100_000, signal: stop.signal, onProgress });
  assert.ok(!report.done && report.games > 0);

  const other = await load();
  const series = other.series(walker, walker, {
    games: 100_000,
    onProgress: ({ games }) => games > 0 && setTimeout(other.close),
  });
  await assert.rejects(series, { name: "AbortError" });
});
