import { openInDebugger } from "../games/open.ts";
import { engine } from "../runtime/engine.ts";
import { messageOf, toast } from "../ui/index.ts";
import { playSeriesGame } from "./driver.ts";
import { requestOf, type SavedSeries, winnerMark } from "./saved.ts";

/** Plays one game again, with the bots as they were, and shows it in the debugger. */
export async function openGame({ report, contenders, settings, winners }: SavedSeries, index: number): Promise<void> {
  try {
    const { record, seating } = await playSeriesGame(engine, requestOf(report.game, contenders, settings), index);
    if (winnerMark(seating[record.winner ?? -1]) !== winners[index]) {
      toast("This game ends differently now: hexarena has changed since the series was played.", "warning");
    }
    const seated = seating.flatMap((bot) => contenders[bot] ?? []);
    await openInDebugger({
      record,
      names: seated.map(({ name }) => name),
      sources: seated.map(({ source }) => source ?? null),
    });
  } catch (error) {
    toast(messageOf(error), "danger");
  }
}
