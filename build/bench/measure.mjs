// What the benchmarks share. It runs in Node and in a page.

/** Times each job once a round, in turn, so that a busy spell hits them alike. Gives each one's median in ms. */
export async function interleave(jobs, rounds = 5) {
  const times = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  const answers = new Set();
  // The first round warms up, and is not counted.
  for (let round = 0; round <= rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const start = performance.now();
      answers.add(String(await job()).trim());
      if (round > 0) times[name].push(performance.now() - start);
    }
  }
  if (answers.size > 1) throw new Error(`The answers differ: ${[...answers].join(", ")}`);
  return Object.fromEntries(Object.entries(times).map(([name, list]) => [name, median(list)]));
}

export const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];

export const geometricMean = (list) => Math.exp(list.reduce((sum, x) => sum + Math.log(x), 0) / list.length);

export function printTable(head, rows) {
  for (const row of [head, head.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}
