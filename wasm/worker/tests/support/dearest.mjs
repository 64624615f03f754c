// The dearest legal bots that we know.

const MiB = 2 ** 20;

/** Repeats a line between a head and a tail, up to the limit on source. */
const filled = (head, line, tail) =>
  head + line.repeat(Math.floor((MiB - head.length - tail.length) / line.length)) + tail;

const allocate = "all = []\nwhile (1) do\na = newArray(4000, all)\npush(all, a)\nend while\n";
const printAll = `for (i = 0 to 9999) do\nprintln("${"x".repeat(200)}")\nend for\n`;

const greedyRobot = (turn) =>
  filled(
    `function () { if (!this.kept) { kept = []; for (var i = 0; i < 90; i++) kept.push(new Uint8Array(1e5).fill(1)); }
    console.log("x".repeat(9000)); ${turn} return 0; /*`,
    "x",
    "*/ }",
  );

/** A bot that is `unused` code, and then prints and allocates all that it may. It is padded to the limit on source. */
const bulky = (name, unused, definitions = "") => ({
  name: `Hexidor, ${name}`,
  game: "hexidor",
  source: filled(`${definitions}if (0) then\nx=1\n${unused}end if\n${printAll}${allocate}--`, "x", ""),
});

const functions = Array.from({ length: 22_000 }, (_, n) => `function f${n}(a,b,c,d,e,f,g)do\nend function\n`);

export const dearestGames = [
  bulky("the most statements", "x=1\n".repeat(174_000)),
  bulky("the most instructions", "x[x]+=x[x]\n".repeat(87_000)),
  bulky("the most functions", "", functions.join("")),
  {
    name: "Ludo, 1 MiB robots that fill their memory",
    game: "ludo",
    source: greedyRobot("if (Math.random() < 0.02) for (;;) kept.push(new Uint8Array(1e5).fill(1));"),
  },
  bulky("the longest array", `x=[${"1,".repeat(349_000)}1]\n`),
];

/** Plays a game between copies of a bot that no trial would pass. Gives its id. */
export async function playUntried(arena, owner, { game, source }) {
  const insert =
    "INSERT INTO entries (game, owner, name, status, created_at) VALUES (?, ?, 'dear', 'retired', 1) RETURNING id";
  const seats = [];
  for (let seat = 0; seat < (game === "ludo" ? 4 : 2); seat++) {
    const [{ id }] = await arena.sql(insert, game, owner.id);
    await arena.sql("INSERT INTO entry_sources VALUES (?, ?, 0, NULL, ?)", id, owner.id, source);
    seats.push(id);
  }
  const [job] = await arena.sql(
    "INSERT INTO jobs (kind, game, seats, seed) VALUES (2, ?, ?, 1) RETURNING id",
    game,
    JSON.stringify(seats),
  );
  await arena.deliver(job.id);
  return (await arena.sql("SELECT id FROM results WHERE seats = ?", JSON.stringify(seats)))[0]?.id;
}
