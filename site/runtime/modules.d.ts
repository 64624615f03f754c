// The modules that build/ supplies.

declare module "hexarena:assets" {
  export const build: string;
  export const engineWasm: URL;
  export const workerScript: URL;
  export const robotsWasm: URL;
  /** The site that these files are part of. The npm package has none. */
  export const home: URL | undefined;
}

declare module "hexarena:widget-styles" {
  const css: string;
  export default css;
}

/** The Go toolchain's wasm_exec.js, which defines the global `Go`. */
declare module "hexarena:go";

declare module "*.hexi" {
  const source: string;
  export default source;
}

declare module "*.svg" {
  const dataUrl: string;
  export default dataUrl;
}
