import { autocompletion } from "@codemirror/autocomplete";
import { javascript } from "@codemirror/lang-javascript";

export default [javascript(), autocompletion({ icons: false })];
