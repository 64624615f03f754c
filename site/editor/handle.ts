import { Annotation, Compartment, EditorState, type Extension, type StateEffect, type Text } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { assistance } from "./assist.ts";
import { basics } from "./basics.ts";
import { breakpointGutter, breakpointState, setBreakpoints } from "./breakpoints.ts";
import { diagnostics, fixAtCursor, recheck } from "./diagnostics.ts";
import { hexiscript } from "./language.ts";
import { costGutter, currentLine, errorLine, gameMarks, lineCosts } from "./marks.ts";
import { type EditorOptions, optionsFacet } from "./options.ts";
import { statusBar } from "./status-bar.ts";
import "./editor.css";
import "./panels.css";

export interface EditorHandle {
  readonly view: EditorView;
  /** Takes the whole set of options, and applies those that differ from the last. */
  update(options: EditorOptions): void;
  /** Scrolls to a line and puts the cursor on it. */
  reveal(line: number): void;
  focus(): void;
  destroy(): void;
}

const fromHost = Annotation.define<boolean>();

/** The smallest single change, so that the cursor and the breakpoints outside it stay. */
function difference(old: Text, wanted: Text) {
  const [a, b] = [old.toString(), wanted.toString()];
  const shorter = Math.min(a.length, b.length);
  let from = 0;
  let tail = 0;
  while (from < shorter && a[from] === b[from]) from++;
  while (tail < shorter - from && a[a.length - tail - 1] === b[b.length - tail - 1]) tail++;
  return { from, to: a.length - tail, insert: wanted.slice(from, b.length - tail) };
}

function switches(options: EditorOptions) {
  return {
    label: options.label,
    readOnly: options.readOnly ?? false,
    breakpoints: options.onBreakpoints !== undefined,
    costs: options.costs !== undefined,
    statusBar: options.engine !== undefined && (options.statusBar ?? !options.readOnly),
  };
}

function features(on: ReturnType<typeof switches>): Extension {
  return [
    EditorView.contentAttributes.of({ "aria-label": on.label, tabindex: "0" }),
    EditorState.readOnly.of(on.readOnly),
    on.costs ? costGutter : [],
    on.breakpoints ? breakpointGutter : [],
    on.statusBar ? statusBar : [],
  ];
}

const differs = (a: unknown, b: unknown) => a !== b && JSON.stringify(a) !== JSON.stringify(b);

/** Puts a code editor into an element, which may be in a shadow root. */
export function createEditor(parent: HTMLElement, first: EditorOptions): EditorHandle {
  let options = first;
  const [featureSlot, languageSlot] = [new Compartment(), new Compartment()];
  const run = () => {
    options.onRun?.();
    return options.onRun !== undefined;
  };
  const newState = () =>
    EditorState.create({
      doc: options.value,
      extensions: [
        optionsFacet.of(() => options),
        keymap.of([
          { key: "Mod-Enter", run, stopPropagation: true },
          { key: "Mod-.", run: fixAtCursor },
        ]),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          if (docChanged && !transactions.some((one) => one.annotation(fromHost)))
            options.onChange?.(state.doc.toString());
        }),
        featureSlot.of(features(switches(options))),
        languageSlot.of(options.language === "javascript" ? [] : [hexiscript(), assistance]),
        basics,
        diagnostics,
        breakpointState,
        gameMarks,
      ],
    });
  parent.classList.add("editor");
  const view = new EditorView({ parent, state: newState() });
  const lineStart = (line: number) => view.state.doc.line(Math.min(Math.max(line, 1), view.state.doc.lines)).from;

  function loadLanguage() {
    if (options.language !== "javascript") return;
    import("./javascript.ts").then(
      (loaded) =>
        options.language === "javascript" && view.dispatch({ effects: languageSlot.reconfigure(loaded.default) }),
      () => {}, // The text stays editable without its colours.
    );
  }

  /** Scrolls the editor alone: CodeMirror's own scrolling would move the page too. */
  function keepInView(line: number) {
    view.requestMeasure({
      read: () => ({ block: view.lineBlockAt(lineStart(line)), height: view.scrollDOM.clientHeight }),
      write({ block, height }) {
        const top = block.top - view.scrollDOM.scrollTop;
        if (top < 0 || top + block.height + view.defaultLineHeight > height)
          view.scrollDOM.scrollTop = block.top - height / 2;
      },
    });
  }

  function showGame(old: Partial<EditorOptions>) {
    const effects: StateEffect<unknown>[] = [];
    if (differs(old.breakpoints, options.breakpoints)) effects.push(setBreakpoints.of(options.breakpoints ?? []));
    if (differs(old.costs, options.costs)) effects.push(lineCosts.set.of(options.costs));
    if (differs(old.error, options.error)) {
      effects.push(errorLine.set.of(options.error));
      if (options.error) keepInView(options.error.line);
    }
    if (old.currentLine !== options.currentLine) {
      effects.push(currentLine.set.of(options.currentLine));
      if (options.currentLine) keepInView(options.currentLine);
    }
    if (effects.length) view.dispatch({ effects });
  }

  function update(next: EditorOptions) {
    const old = options;
    options = next;
    if (old.documentKey !== next.documentKey || old.language !== next.language) {
      view.setState(newState());
      loadLanguage();
      return showGame({});
    }
    if (differs(switches(old), switches(next)))
      view.dispatch({ effects: featureSlot.reconfigure(features(switches(next))) });
    if (old.game !== next.game || old.engine !== next.engine) view.dispatch({ effects: recheck.of(null) });
    const wanted = old.value === next.value ? view.state.doc : view.state.toText(next.value);
    if (wanted.eq(view.state.doc)) return showGame(old);
    view.dispatch({ changes: difference(view.state.doc, wanted), annotations: fromHost.of(true) });
    showGame({});
  }

  loadLanguage();
  showGame({});
  return {
    view,
    update,
    reveal(line) {
      const anchor = lineStart(line);
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    },
    focus: () => view.focus(),
    destroy: () => view.destroy(),
  };
}
