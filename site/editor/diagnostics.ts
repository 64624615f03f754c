import { linter, type Diagnostic as Mark } from "@codemirror/lint";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";
import { messageOf } from "../runtime/error.ts";
import type { Diagnostic, Edit, Portability } from "../runtime/protocol/language.ts";
import { prose } from "./dom.ts";
import { optionsOf } from "./options.ts";

/** What the status bar shows. */
export interface Status {
  portable: boolean;
  diagnostics?: Diagnostic[];
  portability?: Portability;
  /** Why the last check or command did not work. */
  failure?: string;
}

export const setStatus = StateEffect.define<Partial<Status>>();

/** Asks for a check although the text has not changed. */
export const recheck = StateEffect.define<null>();

export const status = StateField.define<Status>({
  create: () => ({ portable: false }),
  update(now, { effects }) {
    const change = effects.find((effect) => effect.is(setStatus));
    return change ? { ...now, ...change.value } : now;
  },
});

export function applyEdits(view: EditorView, edits: Edit[]): void {
  const changes = edits.map(({ from, to, text }) => ({ from, to, insert: text }));
  view.dispatch({ changes, userEvent: "refactor" });
}

function check(view: EditorView) {
  const { engine, game } = optionsOf(view);
  return engine?.call("check", {
    source: view.state.doc.toString(),
    game,
    portable: view.state.field(status).portable,
  });
}

/** Asks again before it edits, since the text may have changed since the fix was offered. */
async function applyFix(view: EditorView, wanted: (diagnostic: Diagnostic) => boolean) {
  const { doc } = view.state;
  try {
    const fix = (await check(view))?.diagnostics.find((found) => found.fix && wanted(found))?.fix;
    if (fix && doc === view.state.doc && !view.state.readOnly) applyEdits(view, fix.edits);
  } catch (error) {
    view.dispatch({ effects: setStatus.of({ failure: messageOf(error) }) });
  }
  view.focus();
}

export function fixAtCursor(view: EditorView): boolean {
  const line = view.state.doc.lineAt(view.state.selection.main.head).number;
  applyFix(view, (found) => found.line <= line && line <= found.endLine);
  return true;
}

function markOf({ from, to, severity, message, fix }: Diagnostic, readOnly: boolean): Mark {
  const apply = (view: EditorView, at: number) =>
    applyFix(view, (found) => found.from === at && found.fix?.title === fix?.title);
  const actions = fix && !readOnly ? [{ name: fix.title.replaceAll("`", ""), apply }] : [];
  return { from, to, severity, message, actions, renderMessage: () => prose(message) };
}

export const sourceNames = { tutorial: "the tutorial", family: "the language family", ours: "hexarena alone" };

function portabilityMarks(portability?: Portability): Mark[] {
  return (portability?.uses ?? []).flatMap(({ what, source, places }) => {
    const message = `The tutorial does not show ${what}. It comes from ${sourceNames[source]}.`;
    return places.map(
      ({ from, to }): Mark => ({ from, to, severity: "info", message, renderMessage: () => prose(message) }),
    );
  });
}

/** More marks than this slow the editor down and tell nobody more. */
const mostMarks = 500;

async function lint(view: EditorView): Promise<Mark[]> {
  const { doc } = view.state;
  try {
    const { diagnostics, portability } = (await check(view)) ?? {};
    if (!diagnostics || doc !== view.state.doc) return [];
    view.dispatch({ effects: setStatus.of({ diagnostics, portability, failure: undefined }) });
    optionsOf(view).onDiagnostics?.(diagnostics);
    const marks = diagnostics.map((found) => markOf(found, view.state.readOnly));
    return [...marks, ...portabilityMarks(portability).slice(0, mostMarks)];
  } catch (error) {
    view.dispatch({ effects: setStatus.of({ diagnostics: undefined, failure: messageOf(error) }) });
    return [];
  }
}

export const diagnostics: Extension = [
  status,
  linter(lint, {
    delay: 200,
    needsRefresh: ({ transactions }) => transactions.some(({ effects }) => effects.some((one) => one.is(recheck))),
  }),
];
