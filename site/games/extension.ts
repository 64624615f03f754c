import type { GameView } from "./view.ts";

/** How the file of one of a game's bots ends. */
export const extensionOf = (view: GameView) => (view.language === "javascript" ? ".js" : ".hexi");
