import { type Extension, RangeSet, StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter, WidgetType } from "@codemirror/view";
import { formatCompact, formatNumber } from "../ui/format.ts";
import { element, prose } from "./dom.ts";
import type { EditorOptions, LineCost } from "./options.ts";

const inDocument = (doc: Text, line = 0) => line >= 1 && line <= doc.lines;

/** What a game says about some lines. An edit makes it stale, and so clears it. */
function lineMarks<Value, Marks>(none: Marks, build: (value: Value, doc: Text) => Marks) {
  const set = StateEffect.define<Value | undefined>();
  const field = StateField.define<Marks>({
    create: () => none,
    update(marks, { effects, docChanged, newDoc }) {
      const effect = effects.find((one) => one.is(set));
      if (effect) return effect.value === undefined ? none : build(effect.value, newDoc);
      return docChanged ? none : marks;
    },
  });
  return { set, field };
}

export const currentLine = lineMarks<number, DecorationSet>(Decoration.none, (line, doc) =>
  inDocument(doc, line)
    ? Decoration.set(Decoration.line({ class: "editor-current-line" }).range(doc.line(line).from))
    : Decoration.none,
);

class ErrorNote extends WidgetType {
  constructor(readonly message: string) {
    super();
  }
  toDOM() {
    return element("div", { className: "editor-error-note" }, prose(this.message));
  }
}

export const errorLine = lineMarks<NonNullable<EditorOptions["error"]>, DecorationSet>(
  Decoration.none,
  ({ line, message }, doc) => {
    if (!inDocument(doc, line)) return Decoration.none;
    const { from, to } = doc.line(line);
    const note = Decoration.widget({ widget: new ErrorNote(message), block: true, side: 1 });
    return Decoration.set([Decoration.line({ class: "editor-error-line" }).range(from), note.range(to)], true);
  },
);

class Ticks extends GutterMarker {
  constructor(
    readonly cost: LineCost,
    readonly dearest: { paid: number; free: number },
  ) {
    super();
  }
  override toDOM() {
    const { paid, free, count } = this.cost;
    const cell = (kind: "paid" | "free") => {
      const ticks = this.cost[kind];
      const made = element("span", { className: kind }, ticks ? formatCompact(ticks) : "");
      made.style.setProperty("--share", `${(100 * ticks) / this.dearest[kind]}%`);
      return made;
    };
    const runs = count === undefined ? "" : `, in ${formatNumber(count)} ${count === 1 ? "run" : "runs"}`;
    const title = `${formatNumber(paid)} ticks paid in its own turn, ${formatNumber(free)} free in the rival's${runs}`;
    return element("span", { className: "editor-ticks", title }, cell("paid"), cell("free"));
  }
}

export const lineCosts = lineMarks<LineCost[], RangeSet<GutterMarker>>(RangeSet.empty, (costs, doc) => {
  const most = (kind: "paid" | "free") => costs.reduce((highest, cost) => Math.max(highest, cost[kind]), 1);
  const dearest = { paid: most("paid"), free: most("free") };
  const shown = costs.filter(({ line }) => inDocument(doc, line));
  return RangeSet.of(
    shown.map((cost) => new Ticks(cost, dearest).range(doc.line(cost.line).from)),
    true,
  );
});

export const costGutter: Extension = gutter({
  class: "editor-costs",
  markers: (view) => view.state.field(lineCosts.field),
});

export const gameMarks: Extension = [
  lineCosts.field,
  [currentLine, errorLine].map(({ field }) => [field, EditorView.decorations.from(field)]),
];
