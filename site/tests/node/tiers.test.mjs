// The second tier in the real engine. The Go tests check it on thousands of generated programs.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { Pool } from "../support/engine.js";
import { projectRoot } from "../support/server.js";

async function workerOn(tier) {
  const worker = new Pool({ size: 1 });
  after(() => worker.close());
  await worker.call("tier", { tier });
  return worker;
}
const [interpreter, translated] = await Promise.all(["interpreter", "translated"].map(workerOn));
const translations = async () => (await translated.call("tier", { tier: "translated" })).translations;

async function onBothTiers(op, request) {
  const before = await translations();
  const [want, got] = await Promise.all([interpreter.call(op, request), translated.call(op, request)]);
  assert.deepEqual(got, want);
  return { result: got, translated: (await translations()) - before };
}

test("the kernels give the same output and ticks on both tiers", async () => {
  const folder = join(projectRoot, "build/bench/kernels");
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".hexi"))) {
    const { result, translated } = await onBothTiers("run", { source: readFileSync(join(folder, name), "utf8") });
    assert.deepEqual([result.error, translated], [null, 1], name);
  }
});

test("a thousand nested calls fit the host's stack, and one more is an error", async () => {
  const source = "function f(n) do\nx = n + 1\nf(x)\nend function\nf(1)";
  assert.equal((await onBothTiers("run", { source })).result.error.stack.length, 1001);
});

test("house bots play the same games on both tiers", async () => {
  for (const { id } of (await interpreter.call("house", {})).filter((bot) => bot.source)) {
    const { translated } = await onBothTiers("play", {
      entries: [{ house: id }, { house: "champion" }],
      opening: "m4 m0",
    });
    assert.equal(translated, 2, id);
  }
});

test("by default a long program is translated and a short game is not", async () => {
  const worker = await workerOn(undefined);
  await worker.call("play", { entries: [{ house: "racer" }, { house: "racer" }] });
  assert.equal((await worker.call("tier", {})).translations, 0);
  await worker.call("run", { source: "for (i = 1 to 2000000) do\nend for" });
  assert.equal((await worker.call("tier", {})).translations, 1);
});

const conformance = join(projectRoot, "../shared/conformance");
test("the conformance cases agree on both tiers", { skip: !existsSync(conformance) }, async () => {
  for (const line of readFileSync(join(conformance, "cases.jsonl"), "utf8").trim().split("\n")) {
    const { name, command, programs, args, expect } = JSON.parse(line);
    if (command !== "run" && command !== "play") continue;
    const flag = (name) => (args?.includes(name) ? args[args.indexOf(name) + 1] : undefined);
    const entries = programs.map(({ source, file }) => ({
      source: source ?? readFileSync(join(conformance, file), "utf8"),
    }));
    const request = { ...entries[0], entries, seed: Number(flag("--seed") ?? 0), opening: flag("--opening") };
    assert.equal((await onBothTiers(command, request)).result.ticks, expect.ticks, name);
  }
});
