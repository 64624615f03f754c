import {
  foldService,
  indentService,
  indentUnit,
  LanguageSupport,
  StreamLanguage,
  type StringStream,
} from "@codemirror/language";
import type { EditorState, Text } from "@codemirror/state";
import { tags } from "@lezer/highlight";

const opens = /^\s*(function|if|while|for)\b/;
const continues = /^\s*else\b/;
const closes = /^\s*end\s+(function|if|while|for)\b/;

interface Context {
  inFor: boolean;
  defining: boolean;
}

function word(stream: StringStream, context: Context): string {
  const text = stream.current();
  const defined = context.defining;
  context.defining = text === "function";
  if (text === "for") context.inFor = true;
  if (/^(function|do|if|then|else|while|for|return)$/.test(text)) return "keyword";
  if (text === "end" && stream.match(/^\s+(function|if|while|for)\b/)) return "keyword";
  if (text === "to" && context.inFor && stream.match(/^\s+[-\w]/, false)) return "keyword";
  if (defined) return "definition";
  return stream.match(/^\s*\(/, false) ? "call" : "variableName";
}

function token(stream: StringStream, context: Context): string | null {
  if (stream.sol()) context.inFor = context.defining = false;
  if (stream.eatSpace()) return null;
  if (stream.match(/^--.*/)) return "lineComment";
  if (stream.match(/^"[^"]*"?/)) return "string";
  if (stream.match(/^\d\w*/)) return "number";
  if (stream.match(/^\w+/)) return word(stream, context);
  return /[-+*/%&|^~!<>=]/.test(stream.next() ?? "") ? "operator" : null;
}

export const hexiscriptLanguage = /* @__PURE__ */ StreamLanguage.define<Context>({
  name: "hexiscript",
  startState: () => ({ inFor: false, defining: false }),
  token,
  tokenTable: {
    call: tags.function(tags.variableName),
    definition: tags.function(tags.definition(tags.variableName)),
  },
  languageData: {
    commentTokens: { line: "--" },
    closeBrackets: { brackets: ["(", "[", '"'] },
    indentOnInput: /^\s*(else|end\s+(function|if|while|for)|[)\]])$/,
  },
});

function bracketBalance(line: string): number {
  const code = line.replace(/"[^"]*"|--.*/g, "");
  return code.split(/[([]/).length - code.split(/[)\]]/).length;
}

/** Indents from the line above, so that a file's own style is kept. */
const indentation = /* @__PURE__ */ indentService.of((context, position) => {
  const line = context.lineAt(position, 1);
  if (line.from === 0 && context.simulatedBreak !== 0) return 0;
  let above = context.lineAt(context.simulatedBreak === line.from ? line.from : line.from - 1, -1);
  while (above.from > 0 && above.text.trim() === "") above = context.lineAt(above.from - 1, -1);
  const balance = bracketBalance(above.text);
  const deeper = opens.test(above.text) || continues.test(above.text) || balance > 0;
  const leftBrackets = balance < 0 && !/^\s*[)\]]/.test(above.text);
  const shallower = closes.test(line.text) || continues.test(line.text) || /^\s*[)\]]/.test(line.text);
  const steps = Number(deeper) - Number(shallower) - Number(leftBrackets);
  return Math.max(0, context.lineIndent(above.from, -1) + steps * context.unit);
});

/** The last line of the body that a header opens. */
function bodyEnd(doc: Text, header: number): number | null {
  let depth = 0;
  let number = header;
  for (const text of doc.iterLines(header + 1)) {
    if (depth === 0 && (closes.test(text) || continues.test(text))) return number;
    depth += Number(opens.test(text)) - Number(closes.test(text));
    number++;
  }
  return null;
}

function foldAt({ doc }: EditorState, from: number) {
  const line = doc.lineAt(from);
  if (line.number === doc.lines || !(opens.test(line.text) || continues.test(line.text))) return null;
  const last = bodyEnd(doc, line.number);
  return last === null || last === line.number ? null : { from: line.to, to: doc.line(last).to };
}

/** HexiScript for CodeMirror 6: highlighting, indentation, folding and comments. It needs no engine. */
export function hexiscript(): LanguageSupport {
  return new LanguageSupport(hexiscriptLanguage, [indentUnit.of("    "), indentation, foldService.of(foldAt)]);
}
