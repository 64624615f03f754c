import assert from "node:assert/strict";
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
