// How soon a first visit can type, see the board and have a game's result. The server sends brotli over HTTP/1.1.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../site/tests/support/browsers.js";
import { serveFiles, siteRoot, typeOf } from "../../site/tests/support/server.js";
import { median } from "./measure.mjs";

const runs = 3;
const profiles = [
  { name: "Loopback", megabits: 0, latency: 0, slowdown: 1 },
  { name: "10 Mbit/s, 40 ms", megabits: 10, latency: 40, slowdown: 1 },
  { name: "1.6 Mbit/s, 150 ms, page's CPU 4× slower", megabits: 1.6, latency: 150, slowdown: 4 },
];

const wanted = readdirSync(join(siteRoot, "assets")).filter((name) => !name.startsWith("robots-"));
const compressed = new Map(
  wanted.map((name) => [`/assets/${name}`, brotliCompressSync(readFileSync(join(siteRoot, "assets", name)))]),
);
const site = await serveFiles({
  intercept: (path, response) =>
    compressed.has(path) &&
    response.writeHead(200, { "Content-Encoding": "br", "Content-Type": typeOf(path) }).end(compressed.get(path)),
});
const browser = await chromium.launch(launchOptions);

/** Runs in the page: notes when each thing first shows, and presses Run as soon as there is a board. */
function watch() {
  const seen = [];
  window.milestones = new Promise((resolve) => {
    new MutationObserver(() => {
      const next = [".cm-content", ".stage-board", ".result"][seen.length];
      if (!next || !document.querySelector(next)) return;
      seen.push(performance.now());
      if (seen.length === 2) document.querySelector(".toolbar-run").click();
      if (seen.length === 3) resolve(seen);
    }).observe(document, { childList: true, subtree: true });
  });
}

async function visit({ megabits, latency, slowdown }) {
  const page = await browser.newPage({ serviceWorkers: "block" });
  const session = await page.context().newCDPSession(page);
  const throughput = megabits ? (megabits * 1e6) / 8 : -1;
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency,
    downloadThroughput: throughput,
    uploadThroughput: throughput,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  await page.addInitScript(watch);
  await page.goto(site.url, { waitUntil: "commit" });
  const times = await page.evaluate(() => window.milestones);
  await page.close();
  return times;
}

console.log(
  `| First visit, median of ${runs} | Editor takes typing | Board shows | First game played |\n|---|--:|--:|--:|`,
);
for (const profile of profiles) {
  const visits = [];
  while (visits.length < runs) visits.push(await visit(profile));
  const seconds = (step) => median(visits.map((times) => times[step])) / 1000;
  console.log(`| ${profile.name} | ${[0, 1, 2].map((step) => `${seconds(step).toFixed(2)} s`).join(" | ")} |`);
}
await browser.close();
site.close();
