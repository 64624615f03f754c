export type TicTacToeOps = Record<never, never>;
