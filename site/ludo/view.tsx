import type { Film, Frame, GameView } from "../games/view.ts";
import type { LudoLayout, LudoPosition } from "../runtime/protocol/ludo.ts";
import { LudoBoard } from "./board.tsx";
import { home } from "./geometry.ts";
import { Offers } from "./offers.tsx";
import { seatStyles } from "./seats.ts";
import { starters } from "./starters.ts";

function filmOf(layout: LudoLayout, positions: LudoPosition[]): Film {
  function frameOf({ mover, pieces }: LudoPosition, turn: number): Frame {
    const before = positions[turn - 1];
    return {
      turn,
      mover,
      last: before?.played && { seat: before.mover, ...before.played },
      details: pieces.map((squares) => `${squares.filter((square) => square === home).length} of 4 home`),
    };
  }
  return {
    frames: positions.map(frameOf),
    draw: (props) => <LudoBoard layout={layout} positions={positions} {...props} />,
    panel: { label: "Offered boards", draw: (props) => <Offers layout={layout} positions={positions} {...props} /> },
  };
}

export const ludoView: GameView = {
  id: "ludo",
  name: "Ludo",
  route: "#/ludo",
  language: "javascript",
  seats: seatStyles,
  starters,
  openings: false,
  personHint: "Pick a ringed piece to move.",
  pace: 380,

  async preview(engine) {
    const layout = await engine.call("ludoBoard", {});
    return filmOf(layout, [layout.start]);
  },

  async load(engine, record) {
    const [layout, positions] = await Promise.all([
      engine.call("ludoBoard", {}),
      engine.call("ludoReplay", { record }),
    ]);
    return filmOf(layout, positions);
  },
};
