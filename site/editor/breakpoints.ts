import { type EditorState, type Extension, MapMode, RangeSet, StateEffect, StateField } from "@codemirror/state";
import { EditorView, GutterMarker, gutter, keymap } from "@codemirror/view";
import { ask } from "./ask.ts";
import { element } from "./dom.ts";
import { type LineBreakpoint, optionsOf } from "./options.ts";

class Dot extends GutterMarker {
  constructor(readonly condition = "") {
    super();
  }
  override eq(other: Dot) {
    return other.condition === this.condition;
  }
  override toDOM() {
    const title = this.condition ? `Stops when ${this.condition}` : "Breakpoint. Right-click to add a condition.";
    return element("span", { className: `editor-breakpoint${this.condition ? " conditional" : ""}`, title });
  }
}

export const setBreakpoints = StateEffect.define<LineBreakpoint[]>();

const field = StateField.define<LineBreakpoint[]>({
  create: () => [],
  update(breakpoints, { effects, docChanged, changes, startState, newDoc }) {
    const set = effects.find((effect) => effect.is(setBreakpoints));
    if (set) return (set.value as LineBreakpoint[]).filter(({ line }) => line >= 1 && line <= newDoc.lines);
    if (!docChanged) return breakpoints;
    const moved = new Map<number, LineBreakpoint>();
    for (const breakpoint of breakpoints) {
      // A breakpoint stays with its line's code, and goes when the line and its break are deleted.
      const { from, to, text } = startState.doc.line(breakpoint.line);
      const code = from + Math.max(0, text.search(/\S/));
      const deleted = (at: number) => at >= 0 && changes.mapPos(at, 1, MapMode.TrackAfter) === null;
      if (deleted(code) && (deleted(from - 1) || deleted(to))) continue;
      const line = newDoc.lineAt(changes.mapPos(code, 1)).number;
      moved.set(line, { ...breakpoint, line });
    }
    const after = [...moved.values()];
    return after.length === breakpoints.length && after.every(({ line }, i) => line === breakpoints[i]?.line)
      ? breakpoints
      : after;
  },
});

function change(view: EditorView, line: number, replacement: LineBreakpoint[]) {
  const others = view.state.field(field).filter((breakpoint) => breakpoint.line !== line);
  const breakpoints = [...others, ...replacement].sort((a, b) => a.line - b.line);
  view.dispatch({ effects: setBreakpoints.of(breakpoints) });
  optionsOf(view).onBreakpoints?.(breakpoints);
}

const find = (state: EditorState, line: number) => state.field(field).find((breakpoint) => breakpoint.line === line);

function toggle(view: EditorView, position: number): boolean {
  const line = view.state.doc.lineAt(position).number;
  change(view, line, find(view.state, line) ? [] : [{ line }]);
  return true;
}

function editCondition(view: EditorView, position: number): boolean {
  const line = view.state.doc.lineAt(position).number;
  ask(view, {
    label: `Stop at line ${line} when`,
    value: find(view.state, line)?.condition ?? "",
    placeholder: "dist[tile] > 3",
    action: "Set breakpoint",
    async submit(condition) {
      const [problem] =
        (condition && (await optionsOf(view).engine?.call("checkCondition", { source: condition }))) || [];
      if (problem) throw new Error(problem.message);
      change(view, line, [condition ? { line, condition } : { line }]);
    },
  });
  return true;
}

export const breakpointState: Extension = [
  field,
  EditorView.updateListener.of((update) => {
    const now = update.state.field(field);
    if (update.docChanged && now !== update.startState.field(field)) optionsOf(update).onBreakpoints?.(now);
  }),
];

export const breakpointGutter: Extension = [
  gutter({
    class: "editor-breakpoints",
    renderEmptyElements: true,
    markers: ({ state }) =>
      RangeSet.of(
        state.field(field).map(({ line, condition }) => new Dot(condition).range(state.doc.line(line).from)),
        true,
      ),
    domEventHandlers: {
      click: (view, { from }, event) => ((event as MouseEvent).shiftKey ? editCondition : toggle)(view, from),
      contextmenu: (view, { from }) => editCondition(view, from),
    },
  }),
  keymap.of([
    {
      key: "F9",
      run: (view) => toggle(view, view.state.selection.main.head),
      shift: (view) => editCondition(view, view.state.selection.main.head),
    },
  ]),
];
