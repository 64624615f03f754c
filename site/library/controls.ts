export { BotMenu } from "./controls/bot-menu.tsx";
export { SaveProblem, SaveStatus } from "./controls/status.tsx";
export { dropBots } from "./files.ts";
export { ShareGame } from "./share/dialogs.tsx";
