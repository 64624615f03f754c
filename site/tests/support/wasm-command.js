// The command line's `--json` contract on top of the page's WASM, so that one set of cases can check both.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { engine } from "./engine.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: "boolean" }, seed: { type: "string", default: "0" }, opening: { type: "string" } },
});
const [command, ...operands] = positionals;
const seed = Number(values.seed);
const opening = values.opening ?? "";
const read = (file) => readFileSync(file, "utf8");

const requests = {
  run: () => ({ source: read(operands[0]), seed }),
  check: () => ({ source: read(operands[0]) }),
  play: () => ({ entries: operands.map((file) => ({ source: read(file) })), seed, opening }),
  perft: () => ({ depth: Number(operands[0]), opening }),
};

try {
  const result = await engine.call(command, requests[command]());
  console.log(JSON.stringify(result));
  if (result.error || result.diagnostics?.some(({ severity }) => severity === "error")) process.exitCode = 1;
} catch (error) {
  console.error(error.message);
  process.exitCode = 2;
}
