import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { engine } from "../../../site/tests/support/engine.js";
import { Arena, cli, password } from "./support/arena.mjs";
import { crasher, robot, walker } from "./support/bots.mjs";

const arena = await new Arena().start();
after(() => Promise.all([arena.close(), engine.close()]));
await arena.quickField("hexidor", walker);
await arena.quickField("ludo", robot);
const [user, anyone] = [await arena.user("player"), arena.visitor()];
let entry;

test("a bot that does not compile or faults in its trial is rejected, with the reason", async () => {
  assert.match((await user.enter("x = = 1")).notice, /does not compile: line 1/);
  const rejected = await user.enter(crasher);
  assert.equal(rejected.status, "rejected");
  assert.match(rejected.notice, /Line 2/);
  const { failedTrial } = await user.get(`/api/entries/${rejected.id}/source`);
  assert.equal(failedTrial.record.faults[0].seat, failedTrial.seat);
  await anyone.refused(404, /entry/, "GET", `/api/entries/${rejected.id}`);
});

test("a new entry plays its placement games with no tick, each opening from both seats", async () => {
  entry = await user.enter(walker);
  await arena.settle();
  entry = await user.get(`/api/entries/${entry.id}`);
  assert.deepEqual([entry.games, entry.placing], [20, false]);
  assert.ok(entry.deviation < 150);
  const standings = await anyone.all("/api/ladder?limit=3");
  assert.deepEqual(
    standings.map((row) => row.rank),
    [1, 2, 3, 4, 5, 6, 7],
  );
  assert.equal(standings[entry.rank - 1].id, entry.id);

  const seatsBySetup = new Map();
  for (const { id } of await anyone.all(`/api/entries/${entry.id}/games`)) {
    const { record, players } = await anyone.get(`/api/games/${id}`);
    assert.deepEqual(record.outputs, ["", ""]);
    const setup = `${record.seed} ${record.opening}`;
    seatsBySetup.set(setup, [...(seatsBySetup.get(setup) ?? []), players.findIndex((p) => p.id === entry.id)].sort());
  }
  assert.deepEqual([...seatsBySetup.values()], Array(10).fill([0, 1]));

  const rivals = await anyone.all(`/api/entries/${entry.id}/rivals`);
  const sum = (field) => rivals.reduce((total, rival) => total + rival[field], 0);
  assert.deepEqual([sum("games"), sum("wins"), sum("losses")], [20, entry.wins, 20 - entry.wins]);
  assert.equal((await anyone.all(`/api/entries/${entry.id}/games?only=lost`)).length, sum("losses"));
  assert.equal((await anyone.all(`/api/entries/${entry.id}/games?rival=${rivals[0].id}`)).length, rivals[0].games);
  assert.equal((await anyone.all(`/api/entries/${entry.id}/ratings`))[0].rating, entry.rating);
});

/** Plays the entry's last game again in the page's engine and on the command line. */
async function assertSameEverywhere(id, source, file) {
  const [last] = (await user.get(`/api/entries/${id}/games`)).items;
  const { record, readable } = await user.get(`/api/games/${last.id}`);
  const { game, seed, opening } = record;
  const page = await engine.call("play", { game, seed, opening, entries: last.players.map(() => ({ source })) });
  writeFileSync(join(arena.data, file), source);
  const flags = ["--json", "--game", game, "--seed", String(seed), ...(opening ? ["--opening", opening] : [])];
  const { stdout } = await promisify(execFile)(cli, [
    "play",
    ...last.players.map(() => join(arena.data, file)),
    ...flags,
  ]);
  assert.deepEqual(JSON.parse(stdout), page);
  assert.notEqual(record.outputs[readable[0]], "");
  assert.deepEqual(record, {
    ...page,
    outputs: page.outputs.map((text, seat) => (readable.includes(seat) ? text : "")),
  });
}

test("a record is the same from the Worker, the page and the command line", () =>
  assertSameEverywhere(entry.id, walker, "bot.hexi"));

test("Ludo's ladder seats four, each in every seat", async () => {
  const { id } = await user.enter(robot, { game: "ludo" });
  await arena.settle();
  const games = await anyone.all(`/api/entries/${id}/games`);
  assert.ok(games.every((game) => new Set(game.players.map((p) => p.id)).size === 4));
  const seats = games.map((game) => game.players.findIndex((p) => p.id === id));
  assert.equal(seats.sort().join(""), "00000111112222233333");
  await assertSameEverywhere(id, robot, "robot.js");
  assert.match((await user.enter("function () { return 9; }", { game: "ludo" })).notice, /fault in its trial/);
});

test("the cron trigger gives near-equal numbers of games", async () => {
  const games = async () => new Map((await anyone.all("/api/ladder")).map((row) => [row.id, row.games]));
  const before = await games();
  for (let n = 0; n < 14; n++) await arena.tick().then(() => arena.settle());
  const gained = [...(await games())].map(([id, count]) => count - before.get(id));
  assert.ok(Math.min(...gained) >= 6 && Math.max(...gained) - Math.min(...gained) <= 2, String(gained));
});

test("a failed submission leaves the active entry, and a good one replaces it", async () => {
  await user.enter(crasher);
  assert.equal((await user.get(`/api/entries/${entry.id}`)).status, "active");
  const next = await user.enter(`${walker}\n-- again`);
  assert.equal((await user.get(`/api/entries/${entry.id}`)).status, "retired");
  assert.deepEqual(
    (await anyone.all("/api/ladder")).filter((row) => row.owner === "player").map((row) => row.id),
    [next.id],
  );
  entry = next;
  await arena.settle();
});

test("a bot that keeps crashing is benched, and only its owner is told why", async () => {
  await arena.sql("UPDATE entry_sources SET source = ? WHERE entry = ?", crasher, entry.id);
  await arena.sql("UPDATE entries SET placements_left = 10 WHERE id = ?", entry.id);
  await arena.tick().then(() => arena.settle());
  const benched = await user.get(`/api/entries/${entry.id}`);
  assert.deepEqual([benched.status, benched.rank], ["benched", null]);
  assert.match(benched.notice, /kept making faults.*Line 2/);
  assert.equal((await anyone.get(`/api/entries/${entry.id}`)).notice, undefined);
  const [last] = (await anyone.get(`/api/entries/${entry.id}/games`)).items;
  const faultSeenBy = async (client) => (await client.get(`/api/games/${last.id}`)).record.faults[0];
  assert.deepEqual(
    [(await faultSeenBy(user)).line, (await faultSeenBy(anyone)).line, (await faultSeenBy(anyone)).message],
    [2, undefined, ""],
  );
});

test("deleting an account leaves nothing of it but nameless results", async () => {
  const results = await arena.count("results");
  await user.ok("DELETE", "/api/account", { password });
  for (const { name } of await arena.sql(
    "SELECT name FROM sqlite_master WHERE type = 'table' AND sql LIKE '%owner%'",
  )) {
    assert.equal(await arena.count(`${name} WHERE owner = ?`, user.id), 0, name);
  }
  const { name, owner, status } = await anyone.get(`/api/entries/${entry.id}`);
  assert.deepEqual([name, owner, status, await arena.count("results")], ["deleted bot", null, "retired", results]);
  assert.equal(arena.log, "");
});
