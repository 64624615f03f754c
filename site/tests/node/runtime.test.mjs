import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { createEngine, Pool } from "../support/engine.js";
import { projectRoot } from "../support/server.js";

const endless = { source: "x = 0\nwhile (1 == 1) do\n  x = x ^ 1\nend while", ticks: Number.MAX_SAFE_INTEGER };
const hello = { source: 'println("hello")' };

/** A copy of the built runtime whose engine a test may damage. */
async function damageable(t) {
  const dir = mkdtempSync(join(tmpdir(), "hexarena-"));
  t.after(() => rmSync(dir, { recursive: true }));
  cpSync(join(projectRoot, "dist/npm"), dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), '{ "type": "module" }');
  const find = (pattern) =>
    readdirSync(dir)
      .filter((name) => pattern.test(name))
      .map((name) => join(dir, name));
  const [path] = find(/^engine-/);
  const { engine } = await import(pathToFileURL(join(dir, "runtime.js")));
  const build = /var build = "(\w+)"/.exec(
    find(/^chunk-/)
      .map((chunk) => readFileSync(chunk, "utf8"))
      .join(),
  )[1];
  return { engine, path, build, wasm: readFileSync(path) };
}

test("an endless program holds up neither diagnostics nor, once cancelled, the next program", async () => {
  const engine = createEngine();
  const cancel = new AbortController();
  const running = engine.call("run", endless, { signal: cancel.signal });
  const { diagnostics } = await engine.call("check", { source: "x = 1 + 2 + 3" });
  assert.equal(diagnostics[0].severity, "error");
  cancel.abort();
  await assert.rejects(running, { name: "AbortError" });
  assert.equal((await engine.call("run", hello)).output, "hello\n");
});

test("a pool answers each call with its own result, whatever is cancelled around it", async () => {
  const pool = new Pool({ size: 3 });
  const calls = Array.from({ length: 40 }, (_, n) => {
    const cancel = new AbortController();
    const call = pool.call("run", { source: `print(${n})` }, { signal: cancel.signal });
    if (n % 3 === 1) cancel.abort();
    return call.then(
      ({ output }) => output,
      ({ name }) => name,
    );
  });
  assert.deepEqual(
    await Promise.all(calls),
    calls.map((_, n) => (n % 3 === 1 ? "AbortError" : `${n}`)),
  );
});

test("closing cancels the running and the waiting, and a later call starts afresh", async () => {
  const pool = new Pool({ size: 1 });
  await pool.call("run", hello);
  const calls = [pool.call("run", endless), pool.call("run", hello)];
  pool.close();
  await Promise.all(calls.map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.equal((await pool.call("run", hello)).output, "hello\n");
});

test("a request that cannot be sent or understood fails alone", async () => {
  const pool = new Pool({ size: 1 });
  await assert.rejects(pool.call("run", { source: () => {} }), { name: "DataCloneError" });
  await assert.rejects(pool.call("nothing", {}), { kind: "refused", message: /nothing/ });
  assert.equal((await pool.call("run", hello)).output, "hello\n");
});

test("an engine that is cut short is reported, and read again on the next call", async (t) => {
  const { engine, path, wasm } = await damageable(t);
  writeFileSync(path, wasm.subarray(0, 100_000));
  await assert.rejects(engine.call("run", hello), { kind: "download" });
  writeFileSync(path, wasm);
  assert.equal((await engine.call("run", hello)).output, "hello\n");
});

test("another build's engine is refused", async (t) => {
  const { engine, path, wasm, build } = await damageable(t);
  writeFileSync(path, wasm.toString("latin1").replaceAll(build, "x".repeat(build.length)), "latin1");
  await assert.rejects(engine.call("run", hello), {
    kind: "mismatch",
    message: new RegExp(`build x+, but .* ${build}`),
  });
  writeFileSync(path, wasm);
  assert.equal((await engine.call("run", hello)).output, "hello\n");
});
