export { hexiscript, hexiscriptLanguage } from "../editor/language.ts";
