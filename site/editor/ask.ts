import { type EditorView, showDialog } from "@codemirror/view";
import { messageOf } from "../runtime/error.ts";
import { element, prose } from "./dom.ts";

interface Question {
  label: string;
  value: string;
  placeholder?: string;
  action: string;
  /** What it throws is shown, and the question stays open. */
  submit(answer: string): Promise<void>;
}

/** Asks for one line of text in a bar above the code. */
export function ask(view: EditorView, { label, value, placeholder = "", action, submit }: Question): void {
  const input = element("input", { value, placeholder, spellcheck: false, autocapitalize: "off" });
  const problem = element("div", { className: "editor-refusal", role: "alert" });
  const confirm = element("button", { type: "button" }, action);
  const row = element("div", { className: "editor-question" }, element("label", {}, label, input), confirm, problem);
  const content = (_: EditorView, close: () => void) => {
    confirm.onclick = () =>
      submit(input.value.trim()).then(close, (error) => problem.replaceChildren(prose(messageOf(error))));
    row.onkeydown = (event) => {
      if (event.key === "Enter") confirm.click();
      else if (event.key === "Escape") close();
      else return;
      event.preventDefault();
    };
    return row;
  };
  const dialog = showDialog(view, { top: true, focus: "input", content });
  dialog.result.then(() => {
    view.dispatch({ effects: dialog.close });
    view.focus();
  });
}
