import type { DebugOps } from "./debug.ts";
import type { GameOps } from "./games.ts";
import type { HexidorOps } from "./hexidor.ts";
import type { LanguageOps } from "./language.ts";
import type { LudoOps } from "./ludo.ts";
import type { SeriesOps } from "./series.ts";
import type { TicTacToeOps } from "./tictactoe.ts";

/** Every operation of `wasm/page`. */
export interface Ops extends GameOps, LanguageOps, HexidorOps, DebugOps, SeriesOps, TicTacToeOps, LudoOps {}

export type OpName = keyof Ops;
export type Request<Name extends OpName> = Parameters<Ops[Name]>[0];
export type Result<Name extends OpName> = ReturnType<Ops[Name]>;
