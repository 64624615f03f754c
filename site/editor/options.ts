import { type EditorState, Facet } from "@codemirror/state";
import type { Engine } from "../runtime/pool.ts";
import type { Diagnostic } from "../runtime/protocol/language.ts";

export interface LineBreakpoint {
  line: number;
  condition?: string;
}

/** Ticks spent on a line in the bot's own turn and in the rival's. */
export interface LineCost {
  line: number;
  paid: number;
  free: number;
  count?: number;
}

export interface EditorOptions {
  value: string;
  /** What a screen reader calls the editor, such as "Blue's code". */
  label: string;
  /** Gives diagnostics, completion and the rest. The editor takes typing while it loads. */
  engine?: Engine;
  /** Hexidor by default. */
  game?: string;
  /** HexiScript by default. */
  language?: "hexiscript" | "javascript";
  /** Names the document. When it changes, the undo history starts again. */
  documentKey?: string;
  readOnly?: boolean;
  /** Called for the user's edits, not for a new `value`. */
  onChange?(value: string): void;
  onDiagnostics?(diagnostics: Diagnostic[]): void;
  /** Ctrl-Enter or Cmd-Enter. */
  onRun?(): void;
  /** The bar with the problems, the commands and the portable switch. Shown unless read-only. */
  statusBar?: boolean;
  breakpoints?: LineBreakpoint[];
  /** Turns the breakpoint gutter on. Also called when an edit moves a breakpoint. */
  onBreakpoints?(breakpoints: LineBreakpoint[]): void;
  /** The statement that the debugger stands on. It is scrolled into view. */
  currentLine?: number;
  /** A run-time error or a losing statement, shown under its line until the next edit. */
  error?: { line: number; message: string };
  /** Turns the ticks gutter on, until the next edit. */
  costs?: LineCost[];
}

/** The editor's options as they are now. */
export const optionsFacet = Facet.define<() => EditorOptions, () => EditorOptions>({
  combine: ([read]) => read ?? (() => ({ value: "", label: "" })),
});

export function optionsOf({ state }: { state: EditorState }): EditorOptions {
  return state.facet(optionsFacet)();
}
