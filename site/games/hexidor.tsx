import type { Offers } from "../board/aim.ts";
import { HexidorBoard } from "../board/board.tsx";
import type { Replay } from "../runtime/protocol/hexidor.ts";
import mason from "./starters/mason.hexi";
import pathfinder from "./starters/pathfinder.hexi";
import type { Film, GameView } from "./view.ts";

function filmOf(replay: Replay, offers?: Offers): Film {
  return {
    frames: replay.positions.map(({ turn, mover, last, tick, clocks, pawns }) => ({
      turn,
      mover,
      last,
      tick,
      clocks,
      details: pawns.map(({ wallsLeft }) => (wallsLeft === 1 ? "1 wall" : `${wallsLeft} walls`)),
    })),
    draw: (props) => <HexidorBoard replay={replay} offers={offers} {...props} />,
  };
}

export const hexidorView: GameView = {
  id: "hexidor",
  name: "Hexidor",
  route: "#/",
  language: "hexiscript",
  seats: [
    { name: "Blue", color: "var(--seat-0)", soft: "var(--seat-0-soft)" },
    { name: "Orange", color: "var(--seat-1)", soft: "var(--seat-1-soft)" },
  ],
  starters: [
    { name: "Pathfinder", source: pathfinder },
    { name: "Mason", source: mason },
  ],
  openings: true,
  personHint: "Pick a marked tile to move, or an edge for a wall.",
  personNotes: [
    "You have no clock, so take your time. To a bot, each of your actions takes 10,000 ticks.",
    "By keyboard, on the board: 0 to 5 move, the arrows choose a tile, W a wall beside it, and Enter plays.",
  ],
  pace: 420,

  async preview(engine, opening) {
    const { position } = await engine.call("hexidorPosition", { opening });
    return filmOf({ positions: [position] });
  },

  async load(engine, record) {
    const replay = await engine.call("hexidorReplay", { record });
    if (record.waiting === undefined) return filmOf(replay);
    return filmOf(replay, await engine.call("hexidorPosition", { opening: record.actions.join(" ") }));
  },
};
