export { Editor, type EditorProps } from "./editor.tsx";
export { createEditor, type EditorHandle } from "./handle.ts";
export type { EditorOptions, LineBreakpoint, LineCost } from "./options.ts";
