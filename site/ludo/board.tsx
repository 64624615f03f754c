import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../games/view.ts";
import type { LudoLayout, LudoPieces, LudoPosition } from "../runtime/protocol/ludo.ts";
import { Choices } from "./choices.tsx";
import { corner, home, size } from "./geometry.ts";
import { Pieces, Trail } from "./pieces.tsx";
import { Die, Numbers, Scenery } from "./scenery.tsx";
import { seatStyles } from "./seats.ts";
import "./board.css";

export const viewBox = `-0.2 -0.2 ${size + 0.4} ${size + 0.4}`;

export interface LudoBoardProps extends BoardProps {
  layout: LudoLayout;
  positions: LudoPosition[];
}

function describe(pieces: LudoPieces): string {
  const square = (number: number) => (number === corner ? "corner" : number === home ? "home" : number);
  const seats = pieces.map((squares, seat) => `${seatStyles[seat]?.name}: ${squares.map(square).join(", ")}.`);
  return `Ludo board. ${seats.join(" ")}`;
}

export function LudoBoard({ layout, positions, index, pace, onAction }: LudoBoardProps) {
  const [numbered, setNumbered] = useState("");
  const scenery = useMemo(() => <Scenery layout={layout} />, [layout]);
  const shown = useRef({ index, stepped: false });
  if (shown.current.index !== index) shown.current = { index, stepped: index === shown.current.index + 1 };

  const [before, position = layout.start] = [positions[index - 1], positions[index]];
  const offer = before?.offers[before.played?.offer ?? -1];
  const move = before && offer && { seat: before.mover, offer };
  const motion = move && shown.current.stepped ? { ...move, before: before.pieces, duration: pace } : undefined;
  const rolled = onAction ? position : before;
  return (
    <div class="ludo">
      {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset. */}
      <svg
        class="ludo-board"
        viewBox={viewBox}
        role="group"
        aria-label={describe(position.pieces)}
        data-numbered={numbered ? "" : undefined}
      >
        {scenery}
        {move && !onAction && <Trail {...move} />}
        {numbered && <Numbers seat={Number(numbered)} />}
        {rolled && <Die seat={rolled.mover} roll={rolled.roll} />}
        <Pieces pieces={position.pieces} motion={motion} />
        <Choices position={position} onAction={onAction} />
      </svg>
      <select
        class="ludo-numbering"
        aria-label="Square numbers"
        value={numbered}
        onChange={(event) => setNumbered(event.currentTarget.value)}
      >
        <option value="">No numbers</option>
        {seatStyles.map(({ name }, seat) => (
          <option key={name} value={seat}>
            As {name}
          </option>
        ))}
      </select>
    </div>
  );
}
