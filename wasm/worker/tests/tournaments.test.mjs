import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Arena } from "./support/arena.mjs";
import { crasher, robot, walker } from "./support/bots.mjs";

const arena = await new Arena().start({ vars: { GAMES_PER_MINUTE: "0" } });
after(() => arena.close());
const teacher = await arena.user("teacher");
const pupils = [await arena.user("first"), await arena.user("second"), await arena.user("third")];
const tomorrow = Date.now() + 86_400_000;

async function open(settings, sources) {
  const made = await teacher.ok("POST", "/api/tournaments", {
    name: "Class",
    deadline: tomorrow,
    gamesPerPair: 4,
    ...settings,
  });
  const ticket = { game: made.game, tournament: made.id, invitation: made.invitation };
  const entries = [];
  for (const [n, source] of sources.entries())
    entries.push(await pupils[n].enter(source, { ...ticket, name: `=cmd|${n}` }));
  return { at: `/api/tournaments/${made.id}`, ticket, entries };
}

test("a class's tournament, from invitation to CSV", async () => {
  const { at, ticket, entries } = await open({ hideStandings: true, shareSource: true }, [walker, walker, crasher]);
  const invitation = await arena.visitor().get(`${at}?invitation=${ticket.invitation}`);
  assert.deepEqual([invitation.role, invitation.shareSource, invitation.entrants], ["invited", true, 3]);
  assert.deepEqual(
    (await teacher.all(`${at}/entries`)).map((e) => e.owner),
    ["third", "second", "first"],
  );
  assert.deepEqual(
    (await pupils[0].all(`${at}/entries`)).map((e) => e.owner),
    ["first"],
  );
  assert.equal((await teacher.get(`/api/entries/${entries[2].id}/source`)).source, crasher);
  await pupils[0].refused(404, /source/, "GET", `/api/entries/${entries[2].id}/source`);
  await pupils[0].refused(403, /organiser/, "PATCH", at, { hideStandings: false });

  const practice = `${at}/rounds/${(await teacher.ok("POST", `${at}/rounds`)).id}`;
  await arena.settle();
  const [all, own] = [await teacher.all(`${practice}/games`), await pupils[0].all(`${practice}/games`)];
  assert.deepEqual([all.length, own.length], [12, 8]);
  await pupils[0].get(`/api/games/${own[0].id}`);
  const others = all.find((game) => !own.some(({ id }) => id === game.id));
  await pupils[0].refused(404, /game/, "GET", `/api/games/${others.id}`);
  for (const file of ["standings", "standings.csv"])
    await pupils[0].refused(403, /hidden/, "GET", `${practice}/${file}`);

  await teacher.ok("PATCH", at, { gamesPerPair: 2 });
  await arena.sql("UPDATE tournaments SET deadline = 1");
  await pupils[0].refused(409, /frozen/, "POST", "/api/entries", { ...ticket, name: "late", source: walker });
  await pupils[0].refused(409, /frozen/, "DELETE", `/api/entries/${entries[0].id}`);
  await pupils[0].refused(403, /hidden/, "GET", `${practice}/standings`);
  await Promise.all([arena.tick(), arena.tick()]);
  await arena.settle();
  const { state, finalRound } = await pupils[0].get(at);
  assert.deepEqual([state, (await teacher.all(`${at}/rounds`)).length], ["finished", 2]);
  const { standings } = await pupils[0].get(`${at}/rounds/${finalRound}/standings`);
  assert.deepEqual([standings[2].name, standings[2].wins, standings[2].losses], ["third/=cmd|2", 0, 4]);
  assert.match(await pupils[0].get(`${at}/rounds/${finalRound}/standings.csv`), /\n3,third\/=cmd\|2,0,4,0,0,4,/);
  assert.equal(await arena.count("entries WHERE games > 0"), 0, "no ladder rating moved");

  await teacher.ok("DELETE", `${at}/entries/${entries[2].id}`);
  assert.deepEqual(
    (await teacher.get(`${at}/rounds/${finalRound}/standings`)).standings.map((row) => row.games),
    [2, 2],
  );
  await pupils[2].refused(404, /tournament/, "GET", at);

  const reopened = await teacher.ok("PATCH", at, { deadline: tomorrow, newInvitation: true });
  assert.deepEqual([reopened.state, reopened.finalRound], ["open", null]);
  await pupils[2].refused(404, /invitation/, "POST", "/api/entries", { ...ticket, name: "back", source: walker });
  assert.equal((await pupils[0].enter(walker, { tournament: ticket.tournament })).status, "active");
  await teacher.ok("DELETE", at);
  for (const table of ["rounds", "results", "replays", "appearances", "entry_sources"])
    assert.equal(await arena.count(table), 0);
});

test("source stays private unless the invitation said otherwise, and that cannot be changed", async () => {
  const { at, entries } = await open({}, [walker, "x = = 1"]);
  assert.equal(entries[1].status, "rejected");
  assert.equal((await teacher.ok("PATCH", at, { shareSource: true })).shareSource, false);
  await teacher.refused(404, /source/, "GET", `/api/entries/${entries[0].id}/source`);
  assert.ok((await teacher.all(`${at}/entries`)).every((entry) => !entry.notice));
  await teacher.refused(409, /two entries/, "POST", `${at}/rounds`);
  await teacher.refused(400, /multiple of 2/, "PATCH", at, { gamesPerPair: 3 });
  const { state, finalRound } = await teacher.ok("PATCH", at, { deadline: 1 });
  assert.equal(state, "finished");
  assert.equal((await teacher.get(`${at}/rounds/${finalRound}/standings`)).standings.length, 1);
});

test("in Ludo each of a pair takes two seats", async () => {
  const { at } = await open({ game: "ludo" }, [robot, robot]);
  const { finalRound } = await teacher.ok("PATCH", at, { deadline: 1 });
  await arena.settle();
  const { standings } = await pupils[0].get(`${at}/rounds/${finalRound}/standings`);
  assert.deepEqual([standings[0].games, standings[0].wins + standings[1].wins], [4, 4]);
  assert.equal(arena.log, "");
});
