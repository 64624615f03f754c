import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeCompletion,
  type Completion as Option,
  selectedCompletion,
  snippet,
} from "@codemirror/autocomplete";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { messageOf } from "../runtime/error.ts";
import type { Engine } from "../runtime/pool.ts";
import type { Completion, Cursor } from "../runtime/protocol/language.ts";
import { ask } from "./ask.ts";
import { applyEdits, setStatus, sourceNames } from "./diagnostics.ts";
import { element, prose } from "./dom.ts";
import { optionsOf } from "./options.ts";

function optionOf({ label, kind, detail, doc, template }: Completion): Option {
  const apply = template ? snippet(template) : undefined;
  return { label, type: kind, detail, apply, info: doc && (() => prose(doc)), boost: Number(kind === "variable") };
}

async function complete(context: CompletionContext) {
  const word = context.matchBefore(/\w+/);
  if (!word && !context.explicit) return null;
  const cursor = { source: context.state.doc.toString(), offset: context.pos };
  // The status bar already tells of an engine that fails.
  const found = await optionsOf(context)
    .engine?.call("complete", cursor)
    .catch(() => null);
  return found?.length ? { from: word?.from ?? context.pos, options: found.map(optionOf), validFor: /^\w*$/ } : null;
}

/** Enter after a word that is already whole starts a new line, rather than completing it. */
function leaveWholeWord(view: EditorView): boolean {
  const { head } = view.state.selection.main;
  const typed = view.state.sliceDoc(view.state.wordAt(head)?.from ?? head, head);
  if (selectedCompletion(view.state)?.label === typed) closeCompletion(view);
  return false;
}

const hover = hoverTooltip(async (view, offset) => {
  const cursor = { source: view.state.doc.toString(), offset };
  const found = await optionsOf(view)
    .engine?.call("describe", cursor)
    .catch(() => null);
  if (!found) return null;
  const facts = [found.cost, found.source && `From ${sourceNames[found.source]}`].filter(Boolean).join(" · ");
  const dom = element(
    "div",
    { className: "editor-hover" },
    element("code", {}, found.title),
    prose(found.doc),
    element("small", {}, facts),
  );
  return { pos: found.from, end: found.to, above: true, create: () => ({ dom }) };
});

/** Makes a command that asks the engine. A refusal is shown in the status bar. */
function command(run: (view: EditorView, engine: Engine, cursor: Cursor) => Promise<void>) {
  return (view: EditorView, offset = view.state.selection.main.head): boolean => {
    const { engine } = optionsOf(view);
    if (!engine) return false;
    run(view, engine, { source: view.state.doc.toString(), offset }).catch((error) =>
      view.dispatch({ effects: setStatus.of({ failure: messageOf(error) }) }),
    );
    return true;
  };
}

const mayEdit = ({ state }: EditorView, source: string) => !state.readOnly && state.doc.toString() === source;

export const format = command(async (view, engine, { source }) => {
  const edits = await engine.call("format", { source });
  if (mayEdit(view, source)) applyEdits(view, edits);
});

async function ownName(engine: Engine, cursor: Cursor) {
  const found = await engine.call("describe", cursor);
  if (!found?.definition) throw new Error("Put the cursor on one of your own variables or functions first.");
  return found.definition;
}

export const goToDefinition = command(async (view, engine, cursor) => {
  const { from, to } = await ownName(engine, cursor);
  if (view.state.doc.toString() !== cursor.source) return;
  view.dispatch({ selection: { anchor: from, head: to }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
});

export const rename = command(async (view, engine, cursor) => {
  const { from, to } = await ownName(engine, cursor);
  const old = cursor.source.slice(from, to);
  ask(view, {
    label: `Rename ${old} to`,
    value: old,
    action: "Rename",
    async submit(name) {
      const edits = await engine.call("rename", { ...cursor, name });
      if (!mayEdit(view, cursor.source)) throw new Error("The code has changed. Close this and rename again.");
      applyEdits(view, edits);
    },
  });
});

/** What the engine knows about HexiScript, beyond its diagnostics. */
export const assistance: Extension = [
  Prec.highest(
    keymap.of([
      { key: "Enter", run: leaveWholeWord },
      { key: "Tab", run: acceptCompletion },
    ]),
  ),
  autocompletion({ override: [complete], icons: false }),
  hover,
  keymap.of([
    { key: "Shift-Alt-f", run: (view) => format(view) },
    { key: "F12", run: (view) => goToDefinition(view) },
    { key: "F2", run: (view) => rename(view) },
  ]),
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const offset = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
      return offset !== null && goToDefinition(view, offset);
    },
  }),
];
