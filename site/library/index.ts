// The user's bots and what is kept with them. The controls that show them are in controls.ts.

export {
  bots,
  createBot,
  deleteBot,
  editBot,
  flush,
  getBot,
  hasUnsavedEdits,
  loaded,
  ready,
  saveState,
  storageFailure,
} from "./bots.ts";
export { type Collection, collection } from "./collection.ts";
export { storageProblem, subscribe } from "./database.ts";
export { downloadText } from "./download.ts";
export { swapBot } from "./swap.ts";
export { type Bot, type Change, maxNameLength, newId, type Version } from "./types.ts";
export { keepVersion, listVersions } from "./versions.ts";
