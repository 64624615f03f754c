import type { Failure } from "./protocol/games.ts";
import type { Diagnostic } from "./protocol/language.ts";

/**
 * `refused`: the request was wrong, such as source that does not compile. The others are faults of the engine,
 * after which the same call may well succeed.
 */
export type EngineErrorKind = "refused" | "download" | "stopped" | "mismatch";

export class EngineError extends Error implements Failure {
  override readonly name = "EngineError";
  readonly kind: EngineErrorKind;
  readonly seat?: number;
  readonly diagnostics?: Diagnostic[];

  constructor(kind: EngineErrorKind, failure: Failure) {
    super(failure.message);
    this.kind = kind;
    this.seat = failure.seat;
    this.diagnostics = failure.diagnostics;
  }
}

/** The sentence to show for anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
