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

test("an entry's words and instructions are limited, just past what 1 MiB holds with ordinary spacing", async () => {
  const { id } = await pupils[1].ok("POST", "/api/tournaments", { name: "Cup", deadline: 4e12, gamesPerPair: 2 });
  const enter = (source) => pupils[1].enter(source, { tournament: id });
  const words = `-- a comment\n${"x=1\n".repeat(175_000)}`;
  assert.equal((await enter(words)).status, "active");
  assert.match((await enter(`${words}print()`)).notice, /350001 names, numbers and strings/);
  // A call takes four instructions, the function's return one, and the program's end one.
  const instructions = `function f(a) do\nend function\nx=1\nx=1\n${"x=f(x)\n".repeat(89_999)}`;
  assert.equal((await enter(instructions)).status, "active");
  assert.match((await enter(`${instructions}x=1`)).notice, /360001 instructions/);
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
