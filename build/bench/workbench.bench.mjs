// The workbench as a user feels it, in Chromium: diagnostics while typing, and moving about in the longest game.
import { chromium } from "@playwright/test";
import { launchOptions } from "../../site/tests/support/browsers.js";
import { serveFiles } from "../../site/tests/support/server.js";

const samples = 40;

const helper = (n) =>
  `function f${n}(a, b) do\n  sum = 0\n  for (i = a to b) do\n    part = i * ${n}\n    if (part > 9) then\n      sum += part\n    end if\n  end for\n  return sum\nend function\nx = f${n}(1, 3)\nprintln(x)\n`;
const longBot = `${Array.from({ length: 83 }, (_, n) => helper(n)).join("")}while (1 == 1) do\n  wait(9)\n  wait(9)\nend while`;

// It never rests, in either turn, allocates as it goes, and moves only when it has thought for long.
const thinker = `function stir(at) do
  row = table[at]
  slot = rand(0, 15)
  row[slot] = row[slot] + at
  fresh = arrayCopy(row)
  table[at] = fresh
end function
blank = newArray(16, 0)
table = newArray(200, blank)
me = getPlayerId()
due = getTimeLeft(me)
dir = 0
while (1 == 1) do
  due -= 3000
  left = getTimeLeft(me)
  while (left > due) do
    at = rand(0, 199)
    stir(at)
    left = getTimeLeft(me)
  end while
  println("moving with", left)
  moveInDirection(dir)
  dir = 3 - dir
end while
`;

/** Runs in the page: notes how long each `check` takes, from asking the worker to hearing its answer. */
function timeChecks() {
  window.checks = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (job, ...rest) {
    const asked = performance.now();
    const note = () => window.checks.push(performance.now() - asked);
    if (job.op === "check") this.addEventListener("message", note, { once: true });
    post.call(this, job, ...rest);
  };
}

/** Runs in the page: the time from a click or a typed tick until the new state has been laid out. */
async function timeCommand(tick) {
  // The last command's frame is painted first, as it would be between two presses of a key.
  for (const next of [requestAnimationFrame, setTimeout]) await new Promise((go) => next(go));
  const bar = document.querySelector(".debug-bar");
  const field = [...bar.querySelectorAll("input")].at(-1);
  return new Promise((resolve) => {
    const start = performance.now();
    const watcher = new MutationObserver(() => {
      watcher.disconnect();
      document.body.getBoundingClientRect();
      resolve(performance.now() - start);
    });
    watcher.observe(document.querySelector(".bench"), { subtree: true, childList: true, characterData: true });
    if (tick === null) return bar.querySelector('[aria-label="Step back"]').click();
    field.value = tick;
    field.dispatchEvent(new Event("change"));
  });
}

function row(what, times, goal) {
  const sorted = times.toSorted((a, b) => a - b);
  return `| ${what} | ${sorted[sorted.length >> 1].toFixed(1)} ms | ${sorted.at(-1).toFixed(1)} ms | ${goal} |`;
}

// Measuring memory takes a page that is isolated from other origins.
const headers = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const site = await serveFiles({ headers });
const args = [...launchOptions.args, "--enable-blink-features=ForceEagerMeasureMemory"];
const browser = await chromium.launch({ ...launchOptions, args });
try {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: "block" });
  await page.addInitScript(timeChecks);
  await page.goto(site.url);
  await page.locator(".hex-board").waitFor();

  async function write(seat, source) {
    await page.getByRole("textbox", { name: `${seat}’s code` }).focus();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.insertText(source);
  }

  await write("Blue", `${longBot} --`);
  const checks = [];
  for (let typed = 0; typed < samples + 3; typed++) {
    await page.evaluate(() => window.checks.splice(0));
    await page.keyboard.type("x");
    checks.push(await (await page.waitForFunction(() => window.checks.at(-1), null, { polling: 100 })).jsonValue());
  }

  await write("Blue", thinker);
  await write("Orange", thinker);
  await page.getByRole("button", { name: "Debug", exact: true }).click();
  await page.locator(".editor-current-line").first().waitFor();
  await page.evaluate(timeCommand, 600000);
  const length = Number(await page.getByRole("spinbutton", { name: "Tick" }).inputValue());
  if (length < 595000) throw new Error(`The game lasted only ${length} ticks.`);

  const [seeks, backs] = [[], []];
  for (let n = 1; n <= samples; n++) {
    // The golden ratio spreads the jumps over the whole game, in both directions.
    seeks.push(await page.evaluate(timeCommand, Math.floor(((n * 0.618034) % 1) * length)));
    backs.push(await page.evaluate(timeCommand, null));
  }
  // The browser's figure leaves out the engines' WASM memories, which never shrink and so show their peak.
  let { bytes } = await page.evaluate(() => performance.measureUserAgentSpecificMemory());
  for (const worker of page.workers()) bytes += await worker.evaluate(() => hexarenaEngine.memory.buffer.byteLength);

  console.log(
    `| Workbench in Chromium ${browser.version()} | Median | Worst of ${samples} | Goal |\n|---|---|---|---|`,
  );
  console.log(
    row(`Diagnostics of a ${longBot.split("\n").length}-line bot, worker round trip`, checks.slice(3), "16 ms"),
  );
  console.log(row(`Seek in a ${length}-tick game, to the laid-out page`, seeks, "50 ms"));
  console.log(row("Step back, to the laid-out page", backs, "50 ms"));
  console.log(
    `| Memory after that run: the page, its workers and their WASM | ${(bytes / 1e6).toFixed(0)} MB | | 200 MB |`,
  );
} finally {
  await browser.close();
  site.close();
}
