/** Times are milliseconds since 1970. Ids are random and never change. */
export interface Bot {
  id: string;
  game: string;
  name: string;
  source: string;
  created: number;
  updated: number;
}

/** A bot's source as it once was. Versions never change. */
export interface Version {
  id: string;
  botId: string;
  source: string;
  created: number;
  /** Why it was kept. */
  label: string;
}

/** A change that is not in the database yet. */
export interface Edit {
  bot: Bot;
  /** What the bot was when the change began; missing for a new bot. */
  base?: Pick<Bot, "name" | "source">;
}

/** Stores of plain JSON items whose shape belongs to the feature that keeps them. */
export const collectionNames = ["series", "progress"] as const;
export type CollectionName = (typeof collectionNames)[number];
export type StoreName = "bots" | "versions" | CollectionName;

export interface Change {
  store: StoreName;
  ids: string[];
  /** Two tabs changed these bots at once. */
  conflict?: boolean;
}

export const maxNameLength = 80;

/** `crypto.randomUUID` is missing on plain HTTP, which is how a school's own server may well be reached. */
export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
