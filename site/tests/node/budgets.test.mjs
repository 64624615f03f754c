import assert from "node:assert/strict";
import { test } from "node:test";
import { kilobytes, parts } from "../support/sizes.js";

for (const { name, budget, files } of parts().filter((part) => part.budget)) {
  test(`${name} is within ${budget} KB, brotli`, () => {
    const size = kilobytes(files);
    assert.ok(size > 0 && size <= budget, `it is ${size} KB`);
  });
}
