// workerd compiles an imported .wasm file ahead of time. The build writes these two beside the bundle.
declare module "*/worker.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*/robots.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

/** The compiling toolchain's wasm_exec.js. */
declare module "hexarena:go-support";
