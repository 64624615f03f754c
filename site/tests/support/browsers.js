import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

function find(setting, names) {
  if (process.env[setting]) return process.env[setting];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** Undefined when there is none, which makes Playwright use the one that it installed. */
export const chromiumPath = find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]);
export const firefoxPath = find("FIREFOX", ["firefox", "firefox-esr"]);

/** For Playwright's `chromium.launch`. */
export const launchOptions = { executablePath: chromiumPath, args: ["--disable-gpu", "--disable-quic"] };
