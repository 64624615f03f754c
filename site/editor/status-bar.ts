import { closeLintPanel, openLintPanel } from "@codemirror/lint";
import type { Extension } from "@codemirror/state";
import { EditorView, type Panel, showPanel } from "@codemirror/view";
import type { Diagnostic, Portability } from "../runtime/protocol/language.ts";
import { format, goToDefinition, rename } from "./assist.ts";
import { recheck, setStatus, sourceNames, status } from "./diagnostics.ts";
import { element, prose } from "./dom.ts";
import { optionsOf } from "./options.ts";

function summary(diagnostics?: Diagnostic[]): string {
  if (!diagnostics) return "Not checked";
  const counts = ["error", "warning"].flatMap((severity) => {
    const count = diagnostics.filter((found) => found.severity === severity).length;
    return count ? [`${count} ${severity}${count > 1 ? "s" : ""}`] : [];
  });
  return counts.join(", ") || "No problems";
}

const button = (label: string, title: string, onclick: () => void) =>
  element("button", { type: "button", title, onclick }, label);

function portabilityReport(view: EditorView, portability?: Portability): Node[] {
  if (!portability) return [element("p", {}, "The list appears when the bot has no errors.")];
  const section = (heading: string, items: (Node | string)[][]) =>
    items.length
      ? [element("strong", {}, heading), element("ul", {}, ...items.map((item) => element("li", {}, ...item)))]
      : [];
  const uses = (source: "family" | "ours") =>
    portability.uses
      .filter((use) => use.source === source)
      .map(({ what, places }) => [
        prose(what),
        ...places.slice(0, 5).map(({ line, from }) =>
          button(`line ${line}`, "Show this line", () => {
            const anchor = Math.min(from, view.state.doc.length);
            view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
            view.focus();
          }),
        ),
      ]);
  const guesses = portability.guesses.map(({ what, through }) => [prose(`${what} (${through.join(", ")})`)]);
  return [
    ...section(`Not in the tutorial, from ${sourceNames.family}`, uses("family")),
    ...section(`Not in the tutorial, from ${sourceNames.ours}`, uses("ours")),
    ...section("Our guesses that this bot leans on", guesses),
    element("p", {}, portability.caveat),
  ];
}

function createBar(view: EditorView): Panel {
  const problems = button("", "List the problems (Ctrl-Shift-M)", () => closeLintPanel(view) || openLintPanel(view));
  const failure = element("span", { className: "editor-refusal", role: "status" });
  const report = element("div", {
    className: "editor-portability",
    tabIndex: 0,
    role: "group",
    ariaLabel: "Portability",
  });
  const portable = element("input", { type: "checkbox" });
  portable.onchange = () =>
    view.dispatch({ effects: [setStatus.of({ portable: portable.checked }), recheck.of(null)] });
  const commands = element(
    "span",
    { className: "editor-commands" },
    button("Definition", "Go to the definition of the name at the cursor (F12)", () => goToDefinition(view)),
    button("Rename", "Rename the name at the cursor (F2)", () => rename(view)),
    button("Format", "Tidy the spacing and indentation (Shift-Alt-F)", () => format(view)),
    element("label", { title: "List what the official tutorial does not show" }, portable, "Portable"),
  );
  const draw = () => {
    const now = view.state.field(status);
    problems.textContent = summary(now.diagnostics);
    const has = (severity: string) => now.diagnostics?.some((found) => found.severity === severity);
    problems.dataset.severity = ["error", "warning"].find(has) ?? "";
    failure.replaceChildren(prose(now.failure ?? ""));
    commands.hidden = optionsOf(view).language === "javascript";
    portable.checked = now.portable;
    report.hidden = !now.portable;
    report.replaceChildren(...(now.portable ? portabilityReport(view, now.portability) : []));
  };
  draw();
  return {
    dom: element("div", {}, report, element("div", { className: "editor-status" }, problems, failure, commands)),
    update: (update) => update.state.field(status) !== update.startState.field(status) && draw(),
  };
}

export const statusBar: Extension = showPanel.of(createBar);
