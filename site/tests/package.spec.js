import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { load } from "hexarena";
import { fences } from "./support/docs.js";
import { walker } from "./support/embedding.js";
import { expect, test } from "./support/fixtures.js";
import { projectRoot, serveFiles } from "./support/server.js";

async function tour(arena, source) {
  const results = [
    await arena.run("x = rand(1, 1000)\nprintln(x)", { seed: 4 }),
    await arena.check("x = 1 + 2 + 3"),
    await arena.play(source, "house:racer", { seed: 2, opening: "m4 m1" }),
    await arena.series(source, "house:racer", { games: 20 }),
  ];
  arena.close();
  return results;
}

test("the package gives a browser the results that it gives Node, and its widget plays", async ({ page }) => {
  const html = '<script type="module" src="embed.js"></script><hexarena-playground autoplay></hexarena-playground>';
  const host = await serveFiles({
    root: join(projectRoot, "dist/npm"),
    intercept: (path, response) => path === "/" && response.end(html),
  });
  await page.goto(host.url);
  await expect(page.locator(".result")).toContainText("Your bot wins");
  const results = await page.evaluate(
    `import("./index.js").then(async ({ load }) => (${tour})(await load(), ${JSON.stringify(walker)}))`,
  );
  expect(results).toEqual(await tour(await load(), walker));
  expect(host.requests.filter((path) => path.endsWith(".wasm"))).toHaveLength(1);
  host.close();
});

/** Stands in for a bundler: the address of each package that some code imports, however indirectly. */
function importMap(code, imports = {}) {
  for (const [, name] of code.matchAll(/^(?:import|export)\b[^;(]*?from ?["']([^."'][^"']*)["']/gm)) {
    if (name in imports) continue;
    const path = fileURLToPath(import.meta.resolve(name));
    imports[name] = `/${relative(projectRoot, path)}`;
    importMap(readFileSync(path, "utf8").replaceAll(";import", ";\nimport"), imports);
  }
  return imports;
}

test("the manual's CodeMirror sample highlights HexiScript", async ({ page }) => {
  const sample = fences("npm", "js").at(-1);
  const map = JSON.stringify({ imports: importMap(sample) });
  const html = `<script type="importmap">${map}</script><body><script type="module">${sample}</script>`;
  const host = await serveFiles({
    root: projectRoot,
    intercept: (path, response) => path === "/" && response.end(html),
  });
  await page.goto(host.url);
  await expect(page.locator(".cm-line > span[class]")).toHaveText("-- My first bot");
  host.close();
});
