import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, foldGutter, foldKeymap, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintKeymap } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { Extension } from "@codemirror/state";
import { drawSelection, highlightActiveLine, highlightSpecialChars, keymap, lineNumbers } from "@codemirror/view";
import { tagHighlighter, tags } from "@lezer/highlight";
import { element } from "./dom.ts";

const highlighter = tagHighlighter([
  { tag: tags.keyword, class: "syntax-keyword" },
  { tag: [tags.number, tags.bool, tags.null], class: "syntax-number" },
  { tag: [tags.string, tags.regexp], class: "syntax-string" },
  { tag: tags.comment, class: "syntax-comment" },
  { tag: tags.operator, class: "syntax-operator" },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], class: "syntax-builtin" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "syntax-function" },
]);

const foldMarker = (open: boolean) =>
  element("span", { className: `editor-fold${open ? " open" : ""}`, title: open ? "Fold" : "Unfold" });

/** What any code editor does, in any language. */
export const basics: Extension = [
  lineNumbers(),
  foldGutter({ markerDOM: foldMarker }),
  history(),
  drawSelection(),
  highlightActiveLine(),
  highlightSpecialChars(),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  syntaxHighlighting(highlighter),
  keymap.of([
    ...closeBracketsKeymap,
    ...defaultKeymap,
    ...historyKeymap,
    ...searchKeymap,
    ...foldKeymap,
    ...lintKeymap,
    indentWithTab,
  ]),
];
