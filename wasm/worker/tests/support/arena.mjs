import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { root, startArena } from "../../../../build/arena/local.mjs";
import { checkAnswer } from "./openapi.mjs";

export { root };
export const cli = join(root, "dist/hexarena");
export const password = "correct horse";

/** A long game blocks local workerd, and a kept connection may then time out with a request already on its way. */
export const oneUse = { connection: "close" };

/** Polls until `probe` gives something. */
export async function until(probe, what = "the condition") {
  for (const end = Date.now() + 240_000; Date.now() < end; await pause(40)) {
    const found = await probe();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** A browser, or with a token a program. Every answer that it gets is held to the OpenAPI file. */
export class Client {
  constructor(arena, headers = {}) {
    this.arena = arena;
    this.headers = headers;
  }

  async send(method, path, body, headers = {}) {
    const raw = typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(this.arena.url + path, {
      method,
      headers: { ...oneUse, "content-type": "application/json", ...this.headers, ...headers },
      body: raw ? body : JSON.stringify(body),
    });
    const cookie = response.headers.get("set-cookie");
    if (cookie) this.headers.cookie = cookie.split(";")[0];
    const type = response.headers.get("content-type")?.split(";")[0];
    const text = await response.text();
    const answer = { status: response.status, headers: response.headers, type, text, body: text };
    if (type === "application/json") answer.body = JSON.parse(text);
    checkAnswer(method, path, answer);
    return answer;
  }

  /** The body of a request that must succeed. */
  async ok(method, path, body) {
    const answer = await this.send(method, path, body);
    assert.ok(answer.status < 300, `${method} ${path}: ${answer.status} ${answer.text}`);
    return answer.body;
  }

  get = (path) => this.ok("GET", path);

  async refused(status, cause, method, path, body, headers) {
    const answer = await this.send(method, path, body, headers);
    assert.equal(answer.status, status, `${method} ${path}: ${answer.text.slice(0, 300)}`);
    assert.match(answer.body.cause, cause);
    return answer;
  }

  async all(path) {
    const items = [];
    for (let after = ""; after !== null; ) {
      const page = await this.get(`${path}${path.includes("?") ? "&" : "?"}after=${after}`);
      items.push(...page.items);
      after = page.next;
    }
    return items;
  }

  /** Submits a bot and waits for its trial. */
  async enter(source, more = {}) {
    const { id } = await this.ok("POST", "/api/entries", { name: "bot", source, ...more });
    return until(async () => {
      const entry = await this.get(`/api/entries/${id}`);
      return entry.status !== "trial" && entry;
    }, "a trial");
  }
}

/** The real Worker in workerd, with D1 and its queue, on a free port. Its cron fires only on `tick()`. */
export class Arena {
  data = mkdtempSync(join(tmpdir(), "hexarena-"));
  log = "";

  /** `vars` override wrangler.json's. With `consumer: false` nothing reads the queue. */
  async start({ vars, consumer = true, prepare, adjust = (options) => options } = {}) {
    const running = await startArena({
      data: this.data,
      prepare,
      port: this.url ? Number(new URL(this.url).port) : 0,
      adjust: (options) =>
        adjust({
          ...options,
          bindings: { ...options.bindings, ...vars },
          queueConsumers: consumer ? options.queueConsumers : {},
          handleRuntimeStdio: (...streams) => {
            for (const stream of streams) stream.on("data", (text) => (this.log += text));
          },
        }),
    });
    return Object.assign(this, running);
  }

  /** Miniflare ends workerd with SIGKILL, so this is a crash as far as the Worker knows. */
  async restart(options) {
    await this.stop();
    return this.start(options);
  }

  async close() {
    await this.stop();
    rmSync(this.data, { recursive: true, force: true });
  }

  async sql(query, ...args) {
    return (
      await this.db
        .prepare(query)
        .bind(...args)
        .all()
    ).results;
  }

  count = async (from, ...args) => (await this.sql(`SELECT count(*) AS n FROM ${from}`, ...args))[0].n;

  /** Hands the Worker a message, as the queue does. */
  async deliver(job) {
    const [row] = await this.sql("SELECT game FROM jobs WHERE id = ?", job);
    const body = `${job} ${row?.game}`;
    const worker = await this.miniflare.getWorker();
    return worker.queue("hexarena-games", [{ id: "m", timestamp: new Date(), attempts: 1, body }]);
  }

  /** Waits until every game is played and rated. */
  settle() {
    const busy = `(SELECT 1 FROM jobs WHERE state != 'failed'
      UNION ALL SELECT 1 FROM entries WHERE placements_left > 0 AND status = 'active'
      UNION ALL SELECT 1 FROM results WHERE id > (SELECT result FROM rating_cursor))`;
    return until(async () => (await this.count(busy)) === 0, "the referee");
  }

  /** Fills the ladders with copies of a quick bot in place of the house's, whose best think for a long time. */
  async quickField(game, source, size = 6) {
    await this.sql(`CREATE TRIGGER IF NOT EXISTS no_house AFTER INSERT ON entries WHEN NEW.house IS NOT NULL
      BEGIN UPDATE entries SET status = 'retired' WHERE id = NEW.id; END`);
    for (let n = 0; n < size; n++) {
      const id = `${game}-field-${n}`;
      await this.sql("INSERT INTO users VALUES (?1, ?1, ?1, '', '', 1)", id);
      await this.sql(
        "INSERT INTO entries (game, owner, name, status, created_at) VALUES (?, ?, 'copy', 'active', 1)",
        game,
        id,
      );
      await this.sql("INSERT INTO entry_sources SELECT max(id), ?, 0, NULL, ? FROM entries", id, source);
    }
  }

  visitor = (headers) => new Client(this, headers);

  async user(name) {
    const client = this.visitor();
    const { account, recoveryCode } = await client.ok("POST", "/api/accounts", { name, password });
    return Object.assign(client, account, { recoveryCode });
  }
}
