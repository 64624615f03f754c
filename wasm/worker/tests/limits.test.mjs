import assert from "node:assert/strict";
import { after, test } from "node:test";
import { password } from "./support/arena.mjs";
import { walker } from "./support/bots.mjs";
import { dearestGames, playUntried } from "./support/dearest.mjs";
import { MeasuredArena } from "./support/measured.mjs";

const arena = await new MeasuredArena().start();
after(() => arena.close());
const isolate = 128;
const times = (count, work) => Promise.all(Array.from({ length: count }, (_, n) => work(n)));

/** Does the work, and holds the isolate to its limit all the while, garbage included. */
async function withinLimit(t, work) {
  let [peak, done] = [0, false];
  const working = work().finally(() => {
    done = true;
  });
  working.catch(() => {});
  for (let last = false; !last; ) {
    last = done;
    peak = Math.max(peak, await arena.megabytes({ collect: false }));
  }
  t.diagnostic(`${peak.toFixed(0)} MB`);
  assert.ok(peak > 8 && peak < isolate, `${peak} MB`);
  return working;
}

let pupils;

test("a class of 40 behind one address signs up at once, then signs in at once", async (t) => {
  pupils = await withinLimit(t, () => times(40, (n) => arena.user(`pupil${n}`)));
  await withinLimit(t, () =>
    times(40, (n) => arena.visitor().ok("POST", "/api/session", { name: `pupil${n}`, password })),
  );
});

test("a bot of 1 MiB saves and plays", async (t) => {
  const source = `${walker}\n--`.padEnd(2 ** 20, "x");
  await arena.quickField("hexidor", walker, 1);
  await withinLimit(t, () => times(3, (n) => pupils[n].ok("PUT", "/api/bots/big", { name: "big", source })));
  assert.equal((await pupils[0].get("/api/bots/big")).source, source);
  const { id } = await pupils[0].enter(source);
  await arena.settle();
  assert.equal((await pupils[0].get(`/api/entries/${id}`)).games, 20);
});

test("an entry's lines of code are limited, just past what 1 MiB holds with ordinary spacing", async () => {
  const { id } = await pupils[1].ok("POST", "/api/tournaments", { name: "Cup", deadline: 4e12, gamesPerPair: 2 });
  const enter = (lines) => pupils[1].enter(`-- a comment\n\n${"x=1\n".repeat(lines)}`, { tournament: id });
  assert.equal((await enter(180_000)).status, "active");
  assert.match((await enter(180_001)).notice, /more than 180000 lines/);
});

test("the dearest games fit, one after another and beside busy requests", async (t) => {
  for (const dear of dearestGames) {
    let held;
    let requests;
    await times(10, (n) => pupils[n].get("/api/bots"));
    arena.onGameOver = async () => {
      requests = times(10, (n) => pupils[n].get("/api/bots"));
      await arena.probe();
      held = await arena.megabytes({ collect: true });
    };
    assert.ok(await playUntried(arena, pupils[0], dear), arena.log);
    await requests;
    t.diagnostic(`${dear.name}: ${held.toFixed(0)} MB`);
    assert.ok(held < isolate, `${dear.name}: ${held} MB`);
  }
});
