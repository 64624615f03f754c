// Installs Chromium unless there is one: Debian's where that can be done, or else Playwright's own build.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { chromiumPath } from "./browsers.js";

const succeeds = (command) => spawnSync(command, { shell: true, stdio: "inherit" }).status === 0;
const canUseApt = process.getuid?.() === 0 && existsSync("/etc/debian_version");

const ready =
  chromiumPath ||
  existsSync(chromium.executablePath()) ||
  (canUseApt && succeeds("apt-get update && apt-get install -y chromium")) ||
  succeeds("npx playwright install chromium");

if (!ready) {
  console.error("Chromium could not be installed. Install it yourself, or set CHROMIUM to its path.");
  process.exit(1);
}
