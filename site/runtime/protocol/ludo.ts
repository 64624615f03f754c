export type LudoOps = Record<never, never>;
