import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { siteRoot } from "./server.js";

const read = (name) => readFileSync(join(siteRoot, name));
const assets = (pattern) =>
  readdirSync(join(siteRoot, "assets"))
    .filter((name) => pattern.test(name))
    .map((name) => `assets/${name}`);

/** Scripts with all that they import at once or, with `lazy`, ever; but for those that `skips` picks. */
function withImports(names, { lazy = false, skips = () => false } = {}) {
  const pattern = lazy ? /(?:from|import\(?)"(\.[^"]+\.js)"/g : /(?:from|import)"(\.[^"]+\.js)"/g;
  const found = new Set(names);
  for (const name of found) {
    for (const { 1: path, index, input } of `${read(name)}`.matchAll(pattern)) {
      if (!skips(path, input.slice(Math.max(0, index - 60), index))) found.add(posix.join(posix.dirname(name), path));
    }
  }
  return [...found];
}

// Ludo's code loads only when Ludo is opened, and the arena's only where there is a Worker.
const ludoOrArena = (path, before) =>
  /id:"(ludo|arena)"[^{]*$/.test(before) || /\/(view|javascript|driver)-/.test(path);

/** What each part of dist/site downloads, and its budget in KB (1,000 bytes) where it has one. */
export function parts() {
  const linked = [...`${read("index.html")}`.matchAll(/"(assets\/[^"]+)"/g)].map(([, name]) => name);
  const firstScreen = [...linked, ...assets(/^worker-/)];
  const widgetCore = withImports(["embed.js"], { lazy: true }).filter((name) => name.includes("/mount-"));
  return [
    { name: "Engine WASM", budget: 800, files: assets(/^engine-/) },
    {
      name: "The app's JS and CSS, every page but Ludo and the arena",
      budget: 200,
      files: withImports(firstScreen, { lazy: true, skips: ludoOrArena }),
    },
    { name: "Of that, the first screen", files: withImports(firstScreen) },
    { name: "With Ludo and the arena", files: withImports(firstScreen, { lazy: true }) },
    { name: "A widget that is not yet in view", budget: 10, files: withImports(["embed.js"]) },
    {
      name: "A widget in view, without the engine",
      files: withImports(["embed.js", ...widgetCore, ...assets(/^worker-/)]),
    },
    { name: "QuickJS WASM, for Ludo alone", files: assets(/^robots-/) },
  ];
}

/** Each file is compressed by itself, at brotli's highest quality, as a server would send it. */
export const kilobytes = (files) => files.reduce((sum, name) => sum + brotliCompressSync(read(name)).length, 0) / 1000;
