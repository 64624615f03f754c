import { kilobytes, parts } from "../../site/tests/support/sizes.js";

console.log("| Download | Files | KB, brotli | Budget |\n|---|--:|--:|---|");
for (const { name, budget, files } of parts()) {
  const size = kilobytes(files);
  const verdict = budget ? `${budget}${size > budget ? " (over)" : ""}` : "";
  console.log(`| ${name} | ${files.length} | ${size.toFixed(1)} | ${verdict} |`);
}
