export type SeriesOps = Record<never, never>;
