// These go through every operation of the OpenAPI file, so a new route cannot be left out.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Arena, password } from "./support/arena.mjs";
import { sha256, walker } from "./support/bots.mjs";
import { exercised, operations } from "./support/openapi.mjs";

const arena = await new Arena().start({ vars: { GAMES_PER_MINUTE: "0" } });
after(() => arena.close());
await arena.quickField("hexidor", walker, 2);

const source = `println("PRIVATE output")\n${walker}`;
const [owner, friend, stranger] = [await arena.user("owner"), await arena.user("friend"), await arena.user("stranger")];
const settings = { name: "PRIVATE cup", deadline: Date.now() + 86_400_000, gamesPerPair: 2, shareSource: true };
const tournament = await owner.ok("POST", "/api/tournaments", settings);
const ticket = { tournament: tournament.id, invitation: tournament.invitation, name: "PRIVATE entry" };
await owner.ok("PUT", "/api/bots/bot", { name: "PRIVATE bot", source });
await owner.ok("PUT", "/api/bots/bot/versions/v", { source, createdAt: 1 });
await owner.ok("PUT", "/api/series/run", { data: { name: "PRIVATE series" } });
await owner.ok("PUT", "/api/bots/open", { name: "open", source: "" });
const published = await owner.ok("PUT", "/api/bots/open/publication");
const token = await owner.ok("POST", "/api/tokens", { name: "owner", password, label: "PRIVATE token" });
const entries = [
  await owner.enter(source),
  await owner.enter(source, ticket),
  await owner.enter("PRIVATE(", { name: "PRIVATE" }),
];
const friendsEntry = await friend.enter(source, ticket);
const round = await owner.ok("POST", `/api/tournaments/${tournament.id}/rounds`);
await arena.settle();
const games = await arena.sql("SELECT min(id) AS id FROM results GROUP BY round ORDER BY round");

/** The addresses of the owner's things that fit an operation. */
function addresses({ path }) {
  const ids = {
    tokens: [token.id],
    bots: path.endsWith("publication") ? ["open", "bot"] : ["bot"],
    series: ["run"],
    published: [published.id],
    entries: entries.map(({ id }) => id),
    games: games.map(({ id }) => id),
    tournaments: [tournament.id],
  }[path.split("/")[2]] ?? [""];
  const rest = path.replace("{version}", "v").replace("{entry}", friendsEntry.id).replace("{round}", round.id);
  return ids.map((id) => `${rest.replace("{id}", id)}?hash=${sha256(source)}`);
}

/** A body that every operation accepts. */
const bodyFor = (operation, more) =>
  operation.requestBody && {
    ...settings,
    name: "mine",
    source: "",
    createdAt: 1,
    data: {},
    password,
    newPassword: password,
    ...more,
  };

const ownersData = async () =>
  JSON.stringify([await owner.all("/api/account/export"), await friend.all("/api/account/export")]);

/** Deletes come last, the innermost first and the account's own at the very end. */
const weight = ({ method, path }) =>
  method !== "DELETE" ? 0 : ({ "/api/session": 2000, "/api/account": 3000 }[path] ?? 1000 - path.length);
const inOrder = operations.toSorted((a, b) => weight(a) - weight(b));

test("no route shows or changes private data for a visitor or another user", async () => {
  const before = await ownersData();
  assert.match(before, /PRIVATE/);
  const accountRoutes = /^(POST|PUT|DELETE) \/api\/(accounts?|session|recovery|tokens)(\/[a-z-]+)?$/;
  for (const caller of [arena.visitor(), stranger]) {
    for (const operation of inOrder) {
      const more = accountRoutes.test(operation.name)
        ? { name: "owner", password: "a bad guess" }
        : { tournament: tournament.id };
      for (const address of addresses(operation)) {
        const { status, text } = await caller.send(operation.method, address, bodyFor(operation, more));
        assert.doesNotMatch(
          text,
          new RegExp(`PRIVATE|${tournament.invitation}|${token.id}`),
          `${operation.method} ${address}`,
        );
        assert.ok(status < 500, `${operation.method} ${address}`);
        if (caller !== stranger && !operation.security) assert.equal(status, 401, operation.name);
        if (/tournaments\/{id}/.test(operation.path)) assert.ok(status >= 400, operation.name);
      }
    }
  }
  assert.equal(await ownersData(), before);
});

test("no body or parameter makes the server fail", async () => {
  let state = 2027;
  function random(below) {
    state = (state * 48271) % 2147483647;
    return state % below;
  }
  const values = [
    null,
    true,
    -1,
    0,
    1.5,
    1e308,
    2 ** 53,
    "",
    " ",
    "\0",
    "\ud800",
    "'; --",
    "x".repeat(5000),
    [],
    [null],
    [[1]],
    {},
    { a: {} },
  ];
  const broken = [
    "",
    "{",
    "null",
    "[]",
    "0",
    '{"name":1e999}',
    "[".repeat(100_000),
    `{"data":${'{"a":'.repeat(9000)}1${"}".repeat(9001)}`,
    Uint8Array.of(123, 34, 255, 34, 58, 49, 125),
  ];
  const fuzzer = await arena.user("fuzzer");
  await fuzzer.ok("PUT", "/api/bots/bot", { name: "bot", source: "" });
  const own = await fuzzer.ok("POST", "/api/tournaments", settings);
  for (const operation of operations.filter(({ name }) => name !== "DELETE /api/session")) {
    const [address] = addresses(operation).map((a) => a.replace(tournament.id, own.id));
    const requests = [];
    if (operation.requestBody) {
      const fields = Object.keys(operation.requestBody.content["application/json"].schema.properties);
      for (const body of broken) requests.push([address, body]);
      for (let n = 0; n < 12; n++) {
        const change = {
          password: "short",
          newPassword: "short",
          [fields[random(fields.length)]]: values[random(values.length)],
        };
        requests.push([address, bodyFor(operation, change)]);
      }
    } else {
      for (const odd of ["-1", "1e400", "%00", "%ff", "9".repeat(30), "0.-1"]) {
        const name = ["after", "limit", "game", "rival", "entry", "invitation"][random(6)];
        requests.push([`${operation.path.replace(/{\w+}/g, odd)}?after=${odd}`], [`${address}&${name}=${odd}`]);
      }
    }
    if (operation.name === "DELETE /api/tournaments/{id}" || operation.name === "DELETE /api/bots/{id}")
      requests.length = 1;
    for (const [path, body] of requests) {
      const { status } = await fuzzer.send(operation.method, path, body);
      assert.ok(status < 500, `${operation.method} ${path} ${JSON.stringify(body)?.slice(0, 200)}: ${arena.log}`);
    }
    await arena.sql("DELETE FROM rate_limits");
  }
  await fuzzer.refused(404, /route/, "GET", "/api/nothing");
  await fuzzer.refused(404, /route/, "GET", "/api//bots/");
  await fuzzer.refused(405, /GET/, "POST", "/api/ladder");
});

test("the same requests succeed for the owner, as the OpenAPI file describes them", async () => {
  await arena.settle();
  let { recoveryCode: code } = owner;
  for (const operation of inOrder) {
    if (/^DELETE \/api\/(tokens|account)|^POST \/api\/recovery/.test(operation.name)) {
      await owner.ok("POST", "/api/session", { name: "owner", password });
      Object.assign(token, await owner.ok("POST", "/api/tokens", { name: "owner", password }));
    }
    const name = operation.name === "POST /api/accounts" ? "newcomer" : "owner";
    const caller = name === "owner" ? owner : arena.visitor();
    const answer = await caller.ok(
      operation.method,
      addresses(operation)[0],
      bodyFor(operation, { name, code, source }),
    );
    if (caller === owner) code = answer.recoveryCode ?? code;
  }
  assert.deepEqual(
    operations.filter(({ name }) => !exercised.has(name)),
    [],
  );
});
