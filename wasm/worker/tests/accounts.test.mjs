import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Arena, password } from "./support/arena.mjs";

const arena = await new Arena().start();
after(() => arena.close());

const signIn = (client, name, word = password) => client.send("POST", "/api/session", { name, password: word });

test("a new arena has nobody, and serves the site to other origins", async () => {
  assert.equal(await arena.count("users"), 0);
  assert.equal((await arena.visitor().get("/api/health")).arena, true);
  assert.deepEqual(await arena.visitor().get("/api/session"), { account: null });
  const widget = await fetch(`${arena.url}/embed.js`);
  assert.deepEqual([widget.status, widget.headers.get("access-control-allow-origin")], [200, "*"]);
});

test("signing up, out and in", async () => {
  const client = arena.visitor();
  const made = await client.send("POST", "/api/accounts", { name: " Zoë ", password });
  assert.match(made.headers.get("set-cookie"), /HttpOnly; SameSite=Strict/);
  assert.equal(made.headers.get("access-control-allow-origin"), null);
  await arena.visitor().refused(409, /taken/, "POST", "/api/accounts", { name: "ZOË", password });
  const { cookie } = client.headers;
  await client.ok("DELETE", "/api/session");
  await arena.visitor({ cookie }).refused(401, /not signed in/, "GET", "/api/bots");
  assert.equal((await signIn(client, "zoë", "wrong horse")).status, 403);
  assert.equal((await signIn(client, "nobody")).status, 403);
  assert.equal((await signIn(client, "zoë")).body.account.name, "Zoë");
});

test("names and passwords have their limits", async () => {
  const signUp = async (name, word) =>
    (await arena.visitor().send("POST", "/api/accounts", { name, password: word })).status;
  for (const name of ["a", "a".repeat(33), "<b>x</b>", "=1+1", "-x", "a\x1b[2J"])
    assert.equal(await signUp(name, password), 400);
  for (const word of ["1234567", "x".repeat(73)]) assert.equal(await signUp("fine", word), 400);
  assert.equal(await signUp("House", password), 409);
  assert.equal(await signUp("a".repeat(32), "x".repeat(72)), 201);
  assert.equal((await signIn(arena.visitor(), "a".repeat(32), "x".repeat(73))).status, 403);
});

test("the database holds no secret as it was given", async () => {
  const user = await arena.user("hashed");
  const { token } = await user.ok("POST", "/api/tokens", { name: "hashed", password });
  const stored = JSON.stringify([await arena.sql("SELECT * FROM users"), await arena.sql("SELECT * FROM tokens")]);
  const secrets = [
    password,
    token,
    user.headers.cookie.split("=")[1],
    user.recoveryCode,
    user.recoveryCode.replaceAll("-", ""),
  ];
  for (const secret of secrets) assert.ok(!stored.includes(secret));
  assert.match(stored, /\$2a\$10\$/);
});

test("tokens can be revoked, and sessions expire", async () => {
  const user = await arena.user("tokens");
  const { id, token } = await user.ok("POST", "/api/tokens", { name: "tokens", password, label: "laptop" });
  const program = arena.visitor({ authorization: `Bearer ${token}` });
  assert.deepEqual(
    (await program.all("/api/tokens")).filter((t) => t.current).map((t) => t.label),
    ["laptop"],
  );
  await user.ok("DELETE", `/api/tokens/${id}`);
  await program.refused(401, /./, "GET", "/api/bots");
  await arena.sql("UPDATE tokens SET expires_at = 1 WHERE owner = ?", user.id);
  await user.refused(401, /ended/, "GET", "/api/bots");
});

test("a new password ends the other sessions", async () => {
  const [user, other] = [await arena.user("changer"), arena.visitor()];
  await signIn(other, "changer");
  await user.refused(403, /wrong/, "PUT", "/api/account/password", {
    password: "not it at all",
    newPassword: "new password",
  });
  await user.ok("PUT", "/api/account/password", { password, newPassword: "new password" });
  await user.get("/api/account");
  await other.refused(401, /./, "GET", "/api/account");
  assert.equal((await signIn(other, "changer")).status, 403);
  assert.equal((await signIn(other, "changer", "new password")).status, 200);
});

test("a recovery code works once, even when it is sent twice at once", async () => {
  const user = await arena.user("forgetful");
  const request = {
    name: "forgetful",
    code: user.recoveryCode.toLowerCase().replaceAll("-", " "),
    newPassword: "new password",
  };
  const answers = await Promise.all([1, 2].map(() => arena.visitor().send("POST", "/api/recovery", request)));
  assert.deepEqual(answers.map((a) => a.status).sort(), [200, 403]);
  await user.refused(401, /./, "GET", "/api/account");
  const code = answers.find((a) => a.status === 200).body.recoveryCode;
  await user.ok("POST", "/api/recovery", { ...request, code });
});

test("another site cannot write, nor a tab that means another account", async () => {
  const user = await arena.user("careful");
  const bot = { name: "x", source: "" };
  for (const headers of [
    { origin: "https://elsewhere.example" },
    { "sec-fetch-site": "same-site" },
    { origin: "null" },
  ]) {
    await user.refused(403, /Another site/, "PUT", "/api/bots/x", bot, headers);
  }
  await user.refused(415, /JSON/i, "PUT", "/api/bots/x", bot, { "content-type": "text/plain" });
  await user.refused(401, /./, "PUT", "/api/bots/x", bot, { "x-account": "someone-else" });
  assert.deepEqual(await user.all("/api/bots"), []);
  assert.equal((await user.send("PUT", "/api/bots/x", bot, { origin: arena.url })).status, 200);
});

test("guessing is stopped at one address, and locks out nobody else", async () => {
  await arena.user("target");
  const guesser = arena.visitor({ "cf-connecting-ip": "2001:db8::1" });
  const answers = await Promise.all(Array.from({ length: 12 }, () => signIn(guesser, "target", "a bad guess")));
  assert.deepEqual(answers.map((a) => a.status).sort(), [...Array(10).fill(403), 429, 429]);
  const neighbour = await signIn(arena.visitor({ "cf-connecting-ip": "2001:db8::2" }), "target");
  assert.equal(neighbour.status, 429);
  assert.ok(Number(neighbour.headers.get("retry-after")) > 0);
  assert.equal((await signIn(arena.visitor(), "target")).status, 200);
  await arena.sql("UPDATE rate_limits SET resets_at = 1");
  assert.equal((await signIn(guesser, "target")).status, 200);
});

test("sign-ups and submissions are limited", async () => {
  await arena.sql("DELETE FROM rate_limits");
  await arena.user("first");
  await arena.sql("UPDATE rate_limits SET count = 149");
  const user = await arena.user("last");
  await arena.visitor().refused(429, /sign-ups/, "POST", "/api/accounts", { name: "extra", password });
  for (let n = 0; n < 30; n++) await user.ok("POST", "/api/entries", { name: "x", source: "(" });
  await user.refused(429, /submissions/, "POST", "/api/entries", { name: "x", source: "(" });
});
