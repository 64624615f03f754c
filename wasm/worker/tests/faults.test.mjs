import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Arena, until } from "./support/arena.mjs";
import { sha256, walker } from "./support/bots.mjs";

const arena = await new Arena().start({ consumer: false });
after(() => arena.close());
await arena.quickField("hexidor", walker);
const user = await arena.user("player");

async function addJob(seats = [1, 2]) {
  const insert = "INSERT INTO jobs (kind, game, seats, seed) VALUES (2, 'hexidor', ?, 7) RETURNING id";
  return (await arena.sql(insert, JSON.stringify(seats)))[0].id;
}

/** Every table that counts games must agree on how many there were. */
async function assertCounted(games) {
  const [counts] =
    await arena.sql(`SELECT (SELECT count(*) FROM results) AS results, (SELECT count(*) FROM replays) AS replays,
    (SELECT total(games) / 2 FROM entries) AS rated, (SELECT total(wins) FROM entries) AS wins,
    (SELECT total(games) / 2 FROM meetings) AS meetings, (SELECT count(rating) / 2 FROM appearances) AS charted`);
  for (const [name, count] of Object.entries(counts)) assert.equal(count, games, name);
}

test("a message that is delivered many times, at once and later, counts once", async () => {
  const job = await addJob();
  const outcomes = await Promise.all([job, job, job].map((id) => arena.deliver(id)));
  outcomes.push(await arena.deliver(job), await arena.deliver("nonsense"), await arena.deliver(999_999));
  assert.ok(outcomes.every(({ outcome }) => outcome === "ok"));
  await assertCounted(1);
});

test("a referee that fails halfway through storing a game leaves nothing half done", async () => {
  const job = await addJob();
  const failAt = (table) =>
    arena.sql(`CREATE TRIGGER broken BEFORE ${table} BEGIN SELECT RAISE(ABORT, 'disk on fire'); END`);
  await failAt("INSERT ON meetings");
  assert.notEqual((await arena.deliver(job)).outcome, "ok");
  await assertCounted(1);
  await arena.sql("DROP TRIGGER broken");
  await failAt("UPDATE OF rating ON entries");
  assert.notEqual((await arena.deliver(job)).outcome, "ok");
  await arena.sql("DROP TRIGGER broken");
  await arena.deliver(job);
  await assertCounted(2);
});

test("a message that is lost is sent again by the cron trigger", async () => {
  await arena.restart({ vars: { GAMES_PER_MINUTE: "0" } });
  await arena.sql("UPDATE jobs SET state = 'sent', sent_at = 1 WHERE id = ?", await addJob());
  await arena.tick().then(() => arena.settle());
  await assertCounted(3);
});

test("a poisoned job is set aside, and the others go on", async () => {
  const poisoned = await addJob([1, 2, 3]);
  await addJob();
  await arena.tick().then(() => arena.settle());
  await assertCounted(4);
  assert.deepEqual(await arena.sql("SELECT id, state FROM jobs"), [{ id: poisoned, state: "failed" }]);
});

test("workerd is killed among games and 50 users: nothing confirmed is lost, and nothing counts twice", async () => {
  const { id } = await user.enter(walker);
  for (let n = 0; n < 30; n++) await addJob([3, 4]);
  const writers = [];
  for (let n = 0; n < 50; n++) {
    await arena.sql("INSERT INTO users VALUES (?1, ?1, ?1, '', '', 1)", `user${n}`);
    await arena.sql("INSERT INTO tokens VALUES (?1, ?1, ?2, 'api', '', 1, 9e12)", `user${n}`, sha256(`token${n}`));
    writers.push({ client: arena.visitor({ authorization: `Bearer token${n}` }), confirmed: 0, sent: 0, failures: 0 });
  }
  for (let n = 0; n < 30; n++) await addJob([5, 6]);

  let writing = true;
  const loops = writers.map(async (writer) => {
    let replaces = [];
    while (writing) {
      // As the page does, it names every version that may have arrived.
      const source = String(replaces.length < 10 ? ++writer.sent : writer.sent);
      replaces = [...new Set([...replaces, sha256(source)])];
      try {
        await writer.client.ok("PUT", "/api/bots/a", { name: "a", source, replaces });
        writer.confirmed = writer.sent;
        replaces = [sha256(source)];
      } catch (error) {
        if (error instanceof assert.AssertionError) throw error;
        writer.failures++;
        await until(
          () =>
            fetch(`${arena.url}/api/health`).then(
              (r) => r.ok,
              () => false,
            ),
          "the restart",
        );
      }
    }
  });
  await until(() => writers.every((writer) => writer.confirmed > 0), "everyone's first save");
  for (let n = 0; n < 30; n++) await addJob([1, 2]);
  const played = await arena.count("results");
  await arena.tick();
  await until(async () => (await arena.count("results")) > played, "a game");
  assert.ok((await arena.count("jobs WHERE state = 'sent'")) > 0, "games are under way");

  await arena.stop();
  const atCrash = writers.map((writer) => writer.confirmed);
  await arena.start({ vars: { GAMES_PER_MINUTE: "0" } });
  await until(() => writers.every((writer, n) => writer.confirmed > atCrash[n]), "everyone to go on");
  writing = false;
  await Promise.all(loops);
  for (const { client, confirmed, failures } of writers) {
    assert.ok(failures > 0);
    assert.deepEqual(
      (await client.all("/api/bots")).map((bot) => bot.hash),
      [sha256(String(confirmed))],
    );
  }
  await arena.tick().then(() => arena.settle());
  await assertCounted(4 + 20 + 90);
  assert.equal((await user.get(`/api/entries/${id}`)).games, 20);
});
