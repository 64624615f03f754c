import type { GameRecord } from "../runtime/protocol/games.ts";

/** The `detail` of each event that the element fires. They bubble. */
export interface PlaygroundEvents {
  /** An action has been shown on the board. Each fires once a game, in order; `index` counts from 1. */
  turn: { index: number; turn: number; seat: number; action: string; description: string };
  /** The board has reached the game's end. `seat` is the reader's, and `source` the code that played in it. */
  gameover: { record: GameRecord; seat: number; source: string | null };
  /** The reader has edited or reset the code. */
  sourcechange: { source: string };
  /** Something could not be loaded, or a bot does not compile. The widget shows the same message. */
  failure: { message: string };
}

export interface PlaygroundAttributes {
  game?: string;
  /** The address of the bot's code, in place of the element's text. */
  src?: string;
  name?: string;
  /** For each other seat, parted by spaces: `house:ID`, an address, or `inline` for the next `slot="opponent"` child. */
  opponent?: string;
  seat?: number | string;
  seed?: number | string;
  opening?: string;
  /** By default, the page's own `color-scheme`. */
  theme?: "light" | "dark" | "auto";
  readonly?: boolean;
  autoplay?: boolean;
  /** Keeps the reader's edits out of the browser's storage. */
  forget?: boolean;
  /** Shows a game alone: the address of its record, or a share link. */
  replay?: string;
}

export interface NamedSource {
  name: string;
  source: string;
}

/** What an element's markup says. */
export interface Settings {
  attributes: Partial<Record<keyof PlaygroundAttributes | "id", string>>;
  text: string;
  inline: NamedSource[];
  /** Tells the element from the others in its page. */
  position: number;
}

export type Emit = <Name extends keyof PlaygroundEvents>(name: Name, detail: PlaygroundEvents[Name]) => void;
