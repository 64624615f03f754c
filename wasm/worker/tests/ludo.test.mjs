// The Worker must play the command line's Ludo games, misbehaving robots included.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { engine } from "../../../site/tests/support/engine.js";
import { commandLineRecord, firstFaults, robotGames } from "../../../site/tests/support/robots.js";
import { Arena } from "./support/arena.mjs";

const arena = new Arena();
let owner;

before(async () => {
  await arena.start({ consumer: false });
  owner = await arena.user("owner");
});
after(() => arena.close());

const houseEntries = new Map();

async function addEntry({ source, house = null }) {
  if (houseEntries.has(house)) return houseEntries.get(house);
  const [{ id }] = await arena.sql(
    "INSERT INTO entries (game, owner, house, name, status, created_at) VALUES ('ludo', ?, ?, 'r', 'retired', 1) RETURNING id",
    house ? null : owner.id,
    house,
  );
  if (house) houseEntries.set(house, id);
  else await arena.sql("INSERT INTO entry_sources VALUES (?, ?, 0, NULL, ?)", id, owner.id, source);
  return id;
}

/** A trial would turn these robots away, so their game is put straight on the referee's list. */
async function referee({ entries, seed }) {
  const seats = [];
  for (const entry of entries) seats.push(await addEntry(entry));
  const ladderGame = 2;
  const insert = "INSERT INTO jobs (kind, game, seats, seed) VALUES (?, 'ludo', ?, ?) RETURNING id";
  const [job] = await arena.sql(insert, ladderGame, JSON.stringify(seats), seed);
  await arena.deliver(job.id);
  const [result] = await arena.sql("SELECT id FROM results WHERE seats = ?", JSON.stringify(seats));
  assert.ok(result, arena.log);
  return (await owner.get(`/api/games/${result.id}`)).record;
}

for (const game of robotGames) {
  test(`the Worker plays the command line's game: ${game.name}`, async () => {
    const record = await referee(game);
    const { seed } = await engine.call("seriesGame", { game: "ludo", seed: game.seed, index: 0 });
    const expected = commandLineRecord({ ...game, seed });

    // The arena keeps the start of each seat's output, and the text of its first faults.
    const outline = ({ outputs, outputCut, faults, ...rest }) => ({
      ...rest,
      outputs: outputs.map((output) => output.slice(0, 8000)),
      faults: faults.map((fault, index) => (index < 20 ? fault : [fault.seat, fault.kind, fault.at])),
    });
    assert.deepEqual(outline(record), outline(expected));
    assert.equal(record.reason, "home");
    if (game.kinds) assert.deepEqual(firstFaults(record), game.kinds);
  });
}
