import { readFileSync } from "node:fs";
import { join } from "node:path";
import { projectRoot } from "./server.js";

/** The code of a manual page's fences in one language, in order. */
export function fences(page, language) {
  const text = readFileSync(join(projectRoot, "site/docs", `${page}.md`), "utf8");
  return [...text.matchAll(/^```(\w*)\n(.*?)^```/gms)]
    .filter(([, found]) => found === language)
    .map(([, , code]) => code);
}
