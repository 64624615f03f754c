export { Editor } from "./editor.tsx";
export type { EditorHandle } from "./handle.ts";
export type { LineBreakpoint } from "./options.ts";
