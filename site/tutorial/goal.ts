import type { GameRecord } from "../runtime/protocol/games.ts";
import { formatNumber } from "../ui/format.ts";
import type { Lesson } from "./lesson.ts";

/** Says how a game falls short of a lesson's goal, or nothing when it meets it. */
export function shortfall({ goal, seat }: Lesson["setup"], record: GameRecord, moves: number): string | undefined {
  const printed = record.outputs[seat]?.split("\n")[0];
  const clock = record.clocks?.[seat] ?? 0;
  if (goal.moves && moves < goal.moves) return `Your bot made ${moves} of the ${goal.moves} moves. ${record.summary}`;
  if (goal.prints && !printed) return `Your bot printed nothing. ${record.summary}`;
  if (goal.prints && printed !== goal.prints)
    return `Your bot printed “${printed?.slice(0, 40)}”, which is not the answer.`;
  if (goal.win && record.winner !== seat) return record.summary;
  if (goal.clock && clock < goal.clock) {
    return `Your bot won, but with ${formatNumber(clock)} ticks left, not ${formatNumber(goal.clock)}.`;
  }
}
