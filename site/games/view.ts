import type { ComponentChildren } from "preact";
import type { Engine } from "../runtime/engine.ts";
import type { GameRecord } from "../runtime/protocol/games.ts";

/** As much of the engine as drawing a game needs. */
export type Caller = Pick<Engine, "call">;

export interface SeatStyle {
  name: string;
  /** A CSS colour that is fit for text on any surface, in both themes. */
  color: string;
  /** A pale background to go with it. */
  soft: string;
}

/** The game after some number of actions. */
export interface Frame {
  turn: number;
  /** The seat that acts next. */
  mover: number;
  /** The action that led here; missing at the start. `description` is a sentence, read out to screen readers. */
  last?: { seat: number; action: string; description: string };
  /** A few words on each seat, such as "12 walls". */
  details: string[];
  /** Only in a game with clocks. */
  tick?: number;
  clocks?: number[];
}

/** The numbers that each seat has written on the board. */
export type Marks = { q: number; r: number; value: number }[][];

export interface BoardProps {
  /** An index into the film's frames. */
  index: number;
  /** Whether the game's end is on show, and with it any action that was refused. */
  ended: boolean;
  /** How long a move may take to animate, in milliseconds. */
  pace: number;
  marks?: Marks;
  /** Given while a person is to act in this frame. */
  onAction?(action: string): void;
}

/** A game that is ready to be shown. */
export interface Film {
  /** One more than the record has actions. */
  frames: Frame[];
  /** Draws the board, about square and as wide as its parent. */
  draw(props: BoardProps): ComponentChildren;
  /** More about the frame on show, for a tab under the workbench's board. */
  panel?: { label: string; draw(props: BoardProps): ComponentChildren };
}

/** All that the workbench, the widget and replays know about a game. */
export interface GameView {
  id: string;
  name: string;
  /** The hash of the game's workbench. */
  route: string;
  language: "hexiscript" | "javascript";
  seats: SeatStyle[];
  /** The bot that each seat holds on a first visit. A new bot starts as the first. */
  starters: { name: string; source: string }[];
  /** Whether a game can start from an opening. */
  openings: boolean;
  /** Tells a person how to act. */
  personHint: string;
  /** More for a person to know, a paragraph each. */
  personNotes?: string[];
  /** Milliseconds that a replay gives each action at normal speed. */
  pace: number;
  /** The board before a game, after its opening: one frame. */
  preview(engine: Caller, opening: string): Promise<Film>;
  /** Rejects a record that is damaged. */
  load(engine: Caller, record: GameRecord): Promise<Film>;
}

/** A played game, with what is known of its players. */
export interface PlayedGame {
  record: GameRecord;
  names: string[];
  /** Null for a person, or a bot whose source is not known. */
  sources: (string | null)[];
}
