import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { engine } from "../support/engine.js";
import { commandLineRecord, firstFaults, robotGames } from "../support/robots.js";

for (const game of robotGames) {
  test(`Node plays the command line's game: ${game.name}`, async () => {
    const record = await engine.call("play", { game: "ludo", entries: game.entries, seed: game.seed });
    assert.deepEqual(record, commandLineRecord(game));
    assert.equal(record.reason, "home");
    if (game.kinds) assert.deepEqual(firstFaults(record), game.kinds);
  });
}

test("a build without QuickJS plays Go bots, and says how to get robots", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "plain-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const [overlay, plain] = [join(folder, "overlay.json"), join(folder, "hexarena")];
  writeFileSync(overlay, JSON.stringify({ Replace: { [resolve("engine/ludo/wall/module/quickjs.wasm")]: "" } }));
  execFileSync("go", ["build", "-overlay", overlay, "-o", plain, "./engine/cmd/hexarena"]);
  const play = (id) =>
    spawnSync(plain, ["play", "--game", "ludo", ...Array(4).fill(`house:${id}`)], { encoding: "utf8" });

  assert.match(play("go-greedy").stdout, /four pieces home/);
  const refusal = play("sage");
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /no JavaScript engine.*make cli/);
});
