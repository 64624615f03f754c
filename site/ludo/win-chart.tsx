import { useEffect } from "preact/hooks";
import { seatColors } from "../games/players.tsx";
import { SeriesPanel } from "../series/panel.tsx";
import { Notice } from "../ui/index.ts";
import { Picker } from "../workbench/picker.tsx";
import { benchFor } from "../workbench/workbench.tsx";
import { ludoView } from "./view.tsx";

/** Many games between the Sandbox's four robots. */
export function WinChart() {
  const bench = benchFor(ludoView);
  useEffect(() => void bench.prepare(), [bench]);
  const bots = bench.seats.map(({ occupant: { value }, bot }) => ({
    name: value.name,
    source: value.source,
    house: value.kind === "house" ? value.id : undefined,
    botId: bot?.id,
  }));
  const absent = bots.find(({ source, house }) => source === undefined && !house);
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
        {absent && (
          <Notice tone="warning">A series needs a robot in every seat. Pick one in place of {absent.name}.</Notice>
        )}
      </SeriesPanel>
    </div>
  );
}
