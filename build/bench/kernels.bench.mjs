// HexiScript, metered and checked, beside Lua 5.4 and QuickJS, unmetered. Each ratio is the peer's time over ours.
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import quickjsBuild from "@jitl/quickjs-wasmfile-release-sync";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { LuaFactory } from "wasmoon";
import { load } from "../../dist/npm/node.js";
import { Pool } from "../../site/tests/support/engine.js";
import { projectRoot } from "../../site/tests/support/server.js";
import { inChromium } from "./chromium.mjs";
import { timeKernel } from "./in-wasm.mjs";
import { geometricMean, interleave, printTable } from "./measure.mjs";

const folder = join(projectRoot, "build/bench/kernels");
const kernels = [];
for (const file of readdirSync(folder).filter((name) => name.endsWith(".hexi"))) {
  const name = file.replace(".hexi", "");
  const read = (extension) => readFileSync(join(folder, name + extension), "utf8");
  const js = String((await import(`./kernels/${name}.js`)).default);
  kernels.push({ name, path: join(folder, file), hexi: read(".hexi"), lua: read(".lua"), js });
}

/** Each comparison is a heading, our job and the peer's. */
function report(title, times, comparisons) {
  const ratios = comparisons.map(([, ours, peer]) => times.map((time) => time[peer] / time[ours]));
  const rows = kernels.map(({ name }, k) => [
    name,
    ...comparisons.map(
      ([, ours, peer], c) =>
        `${ratios[c][k].toFixed(1)} (${times[k][ours].toFixed(0)} ms, ${times[k][peer].toFixed(0)} ms)`,
    ),
  ]);
  const means = ratios.map((column) => `**${geometricMean(column).toFixed(2)}**`);
  printTable([title, ...comparisons.map(([heading]) => heading)], [...rows, ["geometric mean", ...means]]);
  console.log();
}

async function each(time) {
  const times = [];
  for (const kernel of kernels) times.push(await time(kernel));
  return times;
}

const inWasm = [
  ["npm API against wasmoon", "hexarena", "wasmoon"],
  ["interpreter alone against wasmoon with a count hook", "interpreter", "hooked"],
];

const lua = ["lua5.4", "lua"].find((name) => spawnSync(name, ["-v"]).stdout?.includes("Lua 5.4"));
if (lua) {
  const output = (command, ...args) => execFileSync(command, args, { encoding: "utf8", stdio: "pipe" });
  const times = await each((kernel) =>
    interleave({
      hexarena: () => output(join(projectRoot, "dist/hexarena"), "run", kernel.path),
      lua: () => output(lua, "-e", `print((function() ${kernel.lua} end)())`),
    }),
  );
  report("Native, whole process", times, [["command line against Lua 5.4", "hexarena", "lua"]]);
} else {
  console.log("Install lua5.4 for the native comparison.\n");
}

const worker = new Pool({ size: 1 });
await worker.call("tier", { tier: "interpreter" });
const peers = {
  arena: await load(),
  interpreter: { run: (source) => worker.call("run", { source }) },
  luaFactory: new LuaFactory(),
  quickjs: await newQuickJSWASMModuleFromVariant(quickjsBuild),
};
const inNode = await each((kernel) => timeKernel(kernel, peers));
report(`Node ${process.versions.node}`, inNode, [...inWasm, ["npm API against QuickJS", "hexarena", "quickjs"]]);
peers.arena.close();
worker.close();

await inChromium(async (page, title) => {
  await page.addScriptTag({ url: "/node_modules/wasmoon/dist/index.js" });
  await page.evaluate(async () => {
    const interpreter = await window.load();
    await window.withoutTier(() => interpreter.run(""));
    const luaFactory = new window.wasmoon.LuaFactory("/node_modules/wasmoon/dist/glue.wasm");
    window.peers = { arena: await window.load(), interpreter, luaFactory };
  });
  const timeInPage = async (kernel) => (await import("/build/bench/in-wasm.mjs")).timeKernel(kernel, window.peers);
  report(title, await each((kernel) => page.evaluate(timeInPage, kernel)), inWasm);
});
