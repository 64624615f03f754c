import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Arena, cli, password } from "./support/arena.mjs";
import { crasher, robot, sha256, walker } from "./support/bots.mjs";

const arena = await new Arena().start();
after(() => arena.close());
await arena.quickField("hexidor", walker, 1);
const user = await arena.user("typist");
const [home, work] = [join(arena.data, "home"), join(arena.data, "my bots")];
mkdirSync(work);

function hexarena(args, input = "") {
  return new Promise((resolve) => {
    const env = { ...process.env, HOME: home, XDG_CONFIG_HOME: home };
    const child = execFile(cli, args, { cwd: work, env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, text: out + err }),
    );
    child.stdin.on("error", () => {}).end(input);
  });
}

async function says(code, pattern, ...args) {
  const answer = await hexarena(args);
  assert.match(answer.text, pattern);
  assert.equal(answer.code, code);
}

const write = (name, text) => writeFileSync(join(work, name), text);
const read = (name) => readFileSync(join(work, name), "utf8");
const saved = async (name) => (await user.all("/api/bots")).find((bot) => bot.name === name);

async function editInBrowser(name, source) {
  const { id, hash } = await saved(name);
  await user.ok("PUT", `/api/bots/${id}`, { name, source, replaces: [hash] });
}

test("login keeps a token, for its owner's eyes alone", async () => {
  await says(2, /not logged in/, "pull");
  const login = ["login", "typist", "--server", `${arena.url}/#/arena`];
  assert.match((await hexarena(login, "not the one\n")).text, /wrong/);
  assert.equal((await hexarena(login, `${password}\r\n`)).code, 0);
  const file = join(
    home,
    readdirSync(home, { recursive: true }).find((path) => path.endsWith("login.json")),
  );
  assert.equal(statSync(file).mode & 0o077, 0);
  assert.ok(!readFileSync(file, "utf8").includes(password));
});

test("push and pull carry edits both ways, and keep both sides of a conflict", async () => {
  write("бот 1.hexi", "\ufeffa = 1\r\n");
  write("robot.js", robot);
  await says(0, /pushed +бот 1.hexi\npushed +robot.js/, "push", "бот 1.hexi", "robot.js");
  assert.deepEqual([(await saved("бот 1")).hash, (await saved("robot")).game], [sha256("\ufeffa = 1\r\n"), "ludo"]);

  await editInBrowser("бот 1", "a = 2");
  await says(0, /unchanged/, "push", "бот 1.hexi");
  await says(0, /pulled/, "pull", "бот 1");
  assert.equal(read("бот 1.hexi"), "a = 2");

  write("бот 1.hexi", "local = 3");
  await says(0, /ahead/, "pull", "бот 1");
  await editInBrowser("бот 1", "browser = 3");
  await says(0, /conflict/, "pull", "бот 1");
  assert.deepEqual([read("бот 1.hexi"), read("бот 1 (account).hexi")], ["local = 3", "browser = 3"]);

  await editInBrowser("бот 1", "browser = 4");
  await says(0, /kept as "бот 1 \(other device\)"/, "push", "бот 1.hexi");
  assert.deepEqual(
    [(await saved("бот 1")).hash, (await saved("бот 1 (other device)")).hash],
    [sha256("local = 3"), sha256("browser = 4")],
  );

  write("latin.hexi", Buffer.from("-- caf\xe9", "latin1"));
  await says(2, /not UTF-8/, "push", "latin.hexi");
});

test("a bot's name cannot leave the folder or steer the terminal, and equal names stay apart", async () => {
  const names = ["../../up", "\x1b[2Jx", "twin", "TWIN", ".."];
  for (const [n, name] of names.entries()) await user.ok("PUT", `/api/bots/odd${n}`, { name, source: `n = ${n}` });
  const { text } = await hexarena(["pull", "--dir", "all", ...names]);
  assert.ok(!text.includes("\x1b"));
  assert.deepEqual(
    readdirSync(join(work, "all"))
      .map((file) => read(`all/${file}`))
      .sort(),
    names.map((_, n) => `n = ${n}`),
  );
});

test("submit waits for the trial, in the ladder or a tournament", async () => {
  write("good.hexi", walker);
  write("bad.hexi", crasher);
  await says(1, /rejected.*Line 2/, "submit", "bad.hexi");
  await says(0, /"status":"active"/, "submit", "good.hexi", "--json");
  const teacher = await arena.user("teacher");
  const { id, invitation } = await teacher.ok("POST", "/api/tournaments", {
    name: "Cup",
    deadline: 4e12,
    gamesPerPair: 2,
  });
  await says(
    0,
    /is entered/,
    "submit",
    "bad.hexi",
    "--tournament",
    `${arena.url}/#/arena/tournaments/${id}?invitation=${invitation}`,
  );
  await says(2, /invitation link/, "submit", "good.hexi", "--tournament", "");
  assert.equal((await teacher.get(`/api/tournaments/${id}`)).entrants, 1);
});

test("logout revokes the token", async () => {
  await says(0, /Logged out/, "logout");
  assert.equal(await arena.count("tokens WHERE kind = 'api'"), 0);
});
