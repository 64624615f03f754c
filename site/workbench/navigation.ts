import type { DebugCommand } from "../runtime/protocol/debug.ts";
import type { Fault } from "../runtime/protocol/games.ts";
import type { Bench } from "./bench.ts";

// The ways of moving through the game on the board, whether it is being watched or debugged.

export type Step = "into" | "over" | "out" | "continue";

export const hasDebugger = (bench: Bench) => bench.view.language === "hexiscript";

/** Whether the debugger can follow a seat in the game on the board. */
export const canDebug = (bench: Bench, seat: number) =>
  hasDebugger(bench) && typeof bench.match.game.value?.sources[seat] === "string";

/** The seat to step: the active one if it can be, or else any that can. */
export const steppedSeat = (bench: Bench) =>
  [bench.active.value, ...bench.seats.keys()].find((seat) => canDebug(bench, seat)) ?? 0;

/** Sends the debugger somewhere, entering it if need be. */
export async function go(bench: Bench, command: DebugCommand) {
  const entering = !bench.state.value;
  bench.match.playback.pause();
  await bench.match.game.value?.debugger.go(command);
  const moment = bench.state.value?.moment;
  if (moment) bench.active.value = moment.seat;
  if (!entering || command.to === "output") return;
  for (const seat of bench.seats) {
    if (canDebug(bench, seat.index) && seat.panel.value !== "profile") seat.panel.value = "variables";
  }
}

function breakpointsOf(bench: Bench) {
  return bench.seats
    .filter((seat) => canDebug(bench, seat.index))
    .flatMap((seat) => seat.breakpoints.value.map((breakpoint) => ({ ...breakpoint, seat: seat.index })));
}

export function step(bench: Bench, to: Step, back = false) {
  return go(bench, { to, back, seat: steppedSeat(bench), breakpoints: breakpointsOf(bench) });
}

/** Debugs the code as it now stands: from the first breakpoint, or else from where the replay was paused. */
export async function startDebugging(bench: Bench) {
  const { match } = bench;
  const paused = bench.upToDate && bench.index.value < match.playback.last.value;
  const tick = (paused && match.game.value?.film.frames[bench.index.value]?.tick) || 0;
  if (!bench.upToDate && !(await bench.run())) return;
  const breakpoints = breakpointsOf(bench);
  await go(bench, { to: "tick", tick: breakpoints.length ? 0 : tick, seat: steppedSeat(bench) });
  if (bench.state.value && breakpoints.length) await step(bench, "continue");
}

export function stopDebugging(bench: Bench) {
  bench.match.playback.seek(bench.index.value);
  bench.match.game.value?.debugger.leave();
  bench.showOutput();
}

export function togglePlayback(bench: Bench) {
  if (bench.state.value) stopDebugging(bench);
  bench.match.playback.toggle();
}

export function seek(bench: Bench, index: number) {
  const game = bench.match.game.value;
  if (!bench.state.value || !game) return bench.match.playback.seek(index);
  // As in a replay, the last frame stands for the end of the game.
  seekTick(bench, index >= game.record.actions.length ? game.record.ticks : (game.film.frames[index]?.tick ?? 0));
}

export function seekTick(bench: Bench, tick: number) {
  const frames = bench.match.game.value?.film.frames ?? [];
  if (bench.state.value) void go(bench, { to: "tick", tick, seat: steppedSeat(bench) });
  else bench.match.playback.seek(frames.findLastIndex((frame) => (frame.tick ?? 0) <= tick));
}

/** Goes to what a bot did wrong: in the debugger if it can, or else on the board and in the editor. */
export function showFault(bench: Bench, fault: Fault) {
  if (canDebug(bench, fault.seat)) return void go(bench, { to: "end", seat: fault.seat });
  seek(bench, fault.at + 1);
  bench.reveal(fault.seat, fault.line);
}
