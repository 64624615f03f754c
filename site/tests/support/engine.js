// The page's WASM engine under Node, as `make npm` builds it.
export * from "../../../dist/npm/runtime.js";
