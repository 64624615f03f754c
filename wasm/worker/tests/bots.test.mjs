import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Arena } from "./support/arena.mjs";
import { sha256 } from "./support/bots.mjs";

const arena = await new Arena().start();
after(() => arena.close());

const MiB = 2 ** 20;
const save = (user, id, source, ...seen) =>
  user.ok("PUT", `/api/bots/${id}`, { name: "bot", source, replaces: seen.map(sha256) });

test("text comes back as it went in", async () => {
  const user = await arena.user("text");
  for (const text of [
    "'); DROP TABLE bots; --",
    "<img src=x onerror=alert(1)>",
    "\ufeffé\r\n🙂\0\x1b[2J\u2028",
    "0012",
  ]) {
    const id = sha256(text);
    await user.ok("PUT", `/api/bots/${id}`, { name: text, source: text });
    const { name, source, hash } = await user.get(`/api/bots/${id}`);
    assert.deepEqual([name, source, hash], [text, text, id]);
  }
});

test("a save over unseen source keeps both, and a repeated save makes no copy", async () => {
  const user = await arena.user("conflict");
  await save(user, "a", "one");
  assert.equal((await save(user, "a", "two", "one")).kept, null);
  assert.equal((await save(user, "a", "two", "one")).kept, null);
  await Promise.all(["laptop", "phone", "school"].map((source) => save(user, "a", source, "two")));
  assert.deepEqual(
    (await user.all("/api/bots")).map((bot) => bot.hash).sort(),
    ["laptop", "phone", "school"].map(sha256).sort(),
  );
  await user.refused(409, /hash/, "DELETE", `/api/bots/a?hash=${sha256("two")}`);
  await user.refused(400, /"source" is missing/, "PUT", "/api/bots/a", { name: "bot" });
});

test("lists come in pages", async () => {
  const user = await arena.user("pages");
  for (const id of "edcba") await save(user, id, id);
  const first = await user.get("/api/bots?limit=2");
  assert.deepEqual([first.items.length, first.next], [2, "b"]);
  assert.equal((await user.all("/api/bots?limit=2")).map((bot) => bot.id).join(""), "abcde");
  await user.refused(400, /limit/, "GET", "/api/bots?limit=201");
});

test("publishing shows a copy, and later edits stay private", async () => {
  const [user, reader] = [await arena.user("author"), arena.visitor()];
  await save(user, "a", "public");
  assert.deepEqual(await reader.all("/api/published"), []);
  const { id } = await user.ok("PUT", "/api/bots/a/publication");
  await save(user, "a", "private", "public");
  assert.equal((await reader.get(`/api/published/${id}`)).source, "public");
  assert.equal((await user.ok("PUT", "/api/bots/a/publication")).id, id);
  assert.equal((await reader.get(`/api/published/${id}`)).source, "private");
  await user.ok("DELETE", "/api/bots/a/publication");
  await reader.refused(404, /published bot/, "GET", `/api/published/${id}`);
});

test("sizes are refused just past their limits", async () => {
  const user = await arena.user("sizes");
  await save(user, "a", "\n".repeat(MiB));
  assert.equal((await user.get("/api/bots/a")).source.length, MiB);
  await user.refused(413, /1 MiB/, "PUT", "/api/bots/a", { name: "bot", source: "x".repeat(MiB + 1) });
  await user.refused(413, /body/, "PUT", "/api/bots/a", " ".repeat(3 * MiB));
  await user.ok("PUT", "/api/series/s", { data: { x: "<".repeat(1_900_000 - 8) } });
  await user.refused(413, /series/, "PUT", "/api/series/s", { data: { x: "x".repeat(1_900_000 - 7) } });
});

test("history keeps the newest versions, and a full account refuses more but loses nothing", async () => {
  const user = await arena.user("hoarder");
  const big = "x".repeat(MiB - 512);
  await save(user, "a", "small");
  for (let n = 1; n <= 7; n++) await user.ok("PUT", `/api/bots/a/versions/v${n}`, { source: big, createdAt: n });
  assert.deepEqual(
    (await user.all("/api/bots/a/versions")).map((v) => v.createdAt),
    [3, 4, 5, 6, 7],
  );
  for (let n = 0; n < 19; n++) await save(user, `big${n}`, big);
  await user.refused(403, /storage/, "PUT", "/api/bots/a", {
    name: "bot",
    source: `${big}x`,
    replaces: [sha256("small")],
  });
  await user.refused(403, /storage/, "PUT", "/api/series/s", { data: {} });
  assert.equal((await user.get("/api/bots/a")).source, "small");
  await save(user, "a", "still room for code", "small");

  const items = await user.all("/api/account/export");
  assert.equal(items.filter((item) => item.source === big).length, 24);
  await user.ok("DELETE", `/api/bots/a?hash=${sha256("still room for code")}`);
  assert.equal((await user.get("/api/account")).used, 19 * MiB);
});
