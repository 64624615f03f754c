// Installs the working tree in each way that a user would, outside the checkout, and plays a game with it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { fences } from "../support/docs.js";
import { walker } from "../support/embedding.js";
import { engine } from "../support/engine.js";
import { projectRoot } from "../support/server.js";

const scratch = mkdtempSync(join(tmpdir(), "hexarena-"));
after(() => rmSync(scratch, { recursive: true }));

function run(cwd, command, args, env = {}) {
  return execFileSync(command, args, { cwd, env: { ...process.env, ...env }, encoding: "utf8", stdio: "pipe" }).trim();
}

const repository = join(scratch, "hexarena.git");
const git = (...args) => run(projectRoot, "git", ["--git-dir", repository, "--work-tree", projectRoot, ...args]);
run(scratch, "git", ["init", "--bare", repository]);
git("add", "--all");
git(
  "-c",
  "user.name=test",
  "-c",
  "user.email=test@example.com",
  "commit",
  "--no-gpg-sign",
  "--no-verify",
  "--message",
  "Snapshot",
);

const expected = await engine.call("play", { entries: [{ house: "racer" }, { house: "racer" }], seed: 3 });

function install(name, spec) {
  const app = join(scratch, name);
  mkdirSync(app);
  writeFileSync(join(app, "package.json"), '{ "type": "module" }');
  run(app, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", spec]);
  // It never calls close(), and must exit all the same.
  const script = `import { load } from "hexarena";
    import { HexarenaPlayground } from "hexarena/widget";
    import { hexiscript } from "hexarena/codemirror";
    const record = await (await load()).play("house:racer", "house:racer", { seed: 3 });
    console.log(JSON.stringify([record, typeof HexarenaPlayground, hexiscript().language.name]));`;
  assert.deepEqual(JSON.parse(run(app, "node", ["--input-type=module", "--eval", script])), [
    expected,
    "function",
    "hexiscript",
  ]);
  return app;
}

test("from a tarball, with types and the manual's samples", () => {
  // Packing builds, so it happens in a clone, where it cannot disturb the other tests.
  const clone = join(scratch, "clone");
  run(scratch, "git", ["clone", repository, clone]);
  symlinkSync(join(projectRoot, "node_modules"), join(clone, "node_modules"));
  const tarball = run(clone, "npm", ["pack", "--silent"]).split("\n").at(-1);
  const app = install("from-tarball", join(clone, tarball));

  const [playing, widget] = fences("npm", "js");
  writeFileSync(join(app, "mine.hexi"), walker);
  writeFileSync(join(app, "manual.js"), widget + playing);
  assert.match(run(app, "node", ["manual.js"]), /^Blue walked off the board.*\n\[ 0, 200 \]/);

  writeFileSync(
    join(app, "use.ts"),
    `import { load } from "hexarena";
    import "hexarena/widget";
    import { hexiscript } from "hexarena/codemirror";
    const arena = await load();
    export const winner: number | null = (await arena.play("", "", { seed: 1 })).winner;
    export const name: string = hexiscript().language.name;
    document.querySelector("hexarena-playground")?.addEventListener("gameover", ({ detail }) => {
      detail.record.actions.join();
      // @ts-expect-error
      detail.record.nothing;
    });
    // @ts-expect-error
    arena.run("", { seed: "1" });`,
  );
  const tsc = join(projectRoot, "node_modules/typescript/bin/tsc");
  run(app, "node", [tsc, "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "use.ts"]);
});

test("from a git URL", () => {
  install("from-git", `git+${pathToFileURL(repository)}`);
});

test("the command line, with go install", () => {
  const [module, version] = [run(projectRoot, "go", ["list", "-m"]), "v0.1.0"];
  const proxy = join(scratch, "proxy");
  const versions = join(proxy, module, "@v");
  mkdirSync(versions, { recursive: true });
  writeFileSync(join(versions, "list"), version);
  writeFileSync(join(versions, `${version}.info`), JSON.stringify({ Version: version }));
  copyFileSync(join(projectRoot, "go.mod"), join(versions, `${version}.mod`));
  git("archive", `--prefix=${module}@${version}/`, "--output", join(versions, `${version}.zip`), "HEAD");

  // A module cache of its own, so that this snapshot never passes for the real release.
  const [cache, usual] = run(projectRoot, "go", ["env", "GOMODCACHE", "GOPROXY"]).split("\n");
  run(scratch, "go", ["install", "-modcacherw", "-trimpath", `${module}/engine/cmd/hexarena@${version}`], {
    GOPROXY: [pathToFileURL(proxy), pathToFileURL(join(cache, "cache/download")), usual].join(),
    GOMODCACHE: join(scratch, "modules"),
    GOSUMDB: "off",
    GOBIN: scratch,
  });
  const played = run(scratch, join(scratch, "hexarena"), [
    "play",
    "house:racer",
    "house:racer",
    "--seed",
    "3",
    "--json",
  ]);
  assert.deepEqual(JSON.parse(played), expected);
});
