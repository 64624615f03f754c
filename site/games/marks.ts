import { type ReadonlySignal, signal } from "@preact/signals";
import type { Caller, Film, Marks, PlayedGame } from "./view.ts";

/** The marks at each frame of a film, once they are known. */
export type FilmMarks = ReadonlySignal<Marks[]>;

/** A record holds no marks, so the debugger finds them while the replay is already on show. */
export function marksOf(engine: Caller, { record, sources }: PlayedGame, film: Film, cancel: AbortSignal): FilmMarks {
  const found = signal<Marks[]>([]);
  async function find() {
    const { session } = await engine.call("debugOpen", { record, sources });
    const marks: Marks[] = [];
    for (const [index, frame] of film.frames.entries()) {
      if (cancel.aborted) break;
      const last = index === record.actions.length;
      const tick = last ? record.ticks : (frame.tick ?? 0);
      // Marking takes no time, so the tick of a fault begins before the marks that led up to it.
      const place = last && record.faults.length > 0 ? ({ to: "end" } as const) : ({ to: "tick", tick } as const);
      const { bots } = await engine.call("debugGo", { session, seat: 0, ...place });
      marks.push(bots.map((bot) => bot?.marks ?? []));
    }
    found.value = marks;
    await engine.call("debugClose", { session });
  }
  // They would crowd the board of a person who is playing.
  const wanted = !record.people?.length && sources.some((source) => source?.includes("markTile"));
  // The replay is whole without them, and the debugger reports its own failures.
  if (wanted) find().catch(() => {});
  return found;
}
