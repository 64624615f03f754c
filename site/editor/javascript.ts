import { autocompletion, completeAnyWord } from "@codemirror/autocomplete";
import { StreamLanguage } from "@codemirror/language";
import { javascript } from "@codemirror/legacy-modes/mode/javascript";

// The stream mode is far smaller than the Lezer grammar, and a robot is a short program.
export default [StreamLanguage.define(javascript), autocompletion({ override: [completeAnyWord], icons: false })];
