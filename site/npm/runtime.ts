// The layer under the package's API, for the project's own tests and benchmarks. The package does not export it.
export * from "../runtime/engine.ts";
export { playSeriesGame, runSeries } from "../series/driver.ts";
