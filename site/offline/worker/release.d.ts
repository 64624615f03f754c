/** Supplied by build/offline.go. */
declare module "hexarena:release" {
  export const release: string;
  /** Each file's hash by its path. A page has none: it holds `release` instead. */
  export const files: Record<string, string>;
}
