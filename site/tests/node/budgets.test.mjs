import assert from "node:assert/strict";
import { test } from "node:test";
import { kilobytes, parts } from "../support/sizes.js";

const measured = new Map(parts().map((part) => [part.name, part]));

for (const [name, budget] of [
  ["Engine WASM", 800],
  ["Of that, the first screen", 200],
  ["A widget that is not yet in view", 10],
]) {
  test(`${name} is within ${budget} KB, brotli`, () => {
    const size = kilobytes(measured.get(name).files);
    assert.ok(size > 0 && size <= budget, `it is ${size} KB`);
  });
}
