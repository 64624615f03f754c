import { chromium } from "@playwright/test";
import { launchOptions } from "../../site/tests/support/browsers.js";
import { projectRoot, serveFiles } from "../../site/tests/support/server.js";

/** Gives a job a blank page with the npm package's `load` on its window. */
export async function inChromium(job) {
  const intercept = (path, response) => path === "/" && response.writeHead(200, { "Content-Type": "text/html" }).end();
  const site = await serveFiles({ root: projectRoot, intercept });
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage();
    await page.goto(site.url);
    await page.evaluate(async () => {
      const { load } = await import("/dist/npm/index.js");
      window.load = load;
      // The package has no switch for the second tier, so each worker that a job starts is told first.
      window.withoutTier = async (job) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message) {
          if (message.type !== "call" || this.interprets) return post.call(this, message);
          const listener = this.onmessage;
          this.onmessage = (event) => {
            if ("lock" in event.data) return listener(event);
            Object.assign(this, { onmessage: listener, interprets: true });
            post.call(this, message);
          };
          post.call(this, { type: "call", op: "tier", request: { tier: "interpreter" } });
        };
        try {
          return await job();
        } finally {
          Worker.prototype.postMessage = post;
        }
      };
    });
    await job(page, `Chromium ${browser.version().split(".")[0]}`);
  } finally {
    await browser.close();
    site.close();
  }
}
