import { useEffect } from "preact/hooks";
import { seatColors } from "../games/players.tsx";
import { SeriesPanel } from "../series/panel.tsx";
import { Picker } from "../workbench/picker.tsx";
import { benchFor } from "../workbench/workbench.tsx";
import { ludoView } from "./view.tsx";

/** Many games between the Sandbox's four robots. */
export function WinChart() {
  const bench = benchFor(ludoView);
  useEffect(() => void bench.prepare(), [bench]);
  const bots = bench.seats.flatMap(({ entry, occupant, bot }) =>
    entry && !("person" in entry) ? [{ name: occupant.value.name, entry, botId: bot?.id }] : [],
  );
  return (
    <div class="page">
      <h1>Win chart</h1>
      <p class="muted">
        One game is mostly dice. Here the Sandbox’s four robots play many, each from every seat. Equal robots win 25%.
      </p>
      <SeriesPanel view={ludoView} bots={bots}>
        <div class="ludo-lineup">
          {bench.seats.map((seat) => (
            <div key={seat.index} class="field" style={seatColors(ludoView.seats[seat.index])}>
              <span class="field-label">{ludoView.seats[seat.index]?.name}</span>
              <Picker bench={bench} seat={seat} />
            </div>
          ))}
        </div>
      </SeriesPanel>
    </div>
  );
}
