import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";

const starter = (name) =>
  readFileSync(new URL(`../../../../site/games/starters/${name}.hexi`, import.meta.url), "utf8");

/** Takes a shortest route, and prints as it goes. */
export const walker = starter("pathfinder");
export const crasher = "zero = 0\nsecret = 1 / zero\n";
export const robot = "function (moves) { console.log('thinking'); return moves.length - 1; }";

export const sha256 = (text) => createHash("sha256").update(text).digest("hex");
