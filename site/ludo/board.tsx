import { useMemo, useRef, useState } from "preact/hooks";
import type { BoardProps } from "../games/view.ts";
import type { LudoLayout, LudoOffer, LudoPieces, LudoPosition } from "../runtime/protocol/ludo.ts";
import { corner, home, size, spotsOf, transformOf } from "./geometry.ts";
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

/** A ring to press around each piece that a person can move. Pointing at one shows its way. */
function Choices({ position, onAction }: { position: LudoPosition; onAction(action: string): void }) {
  const [aimed, setAimed] = useState<LudoOffer>();
  const { mover, offers, pieces } = position;
  const spots = spotsOf(mover, pieces[mover] ?? []);
  function choice(offer: LudoOffer) {
    const spot = spots[offer.piece];
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      onAction(offer.action);
    };
    return (
      // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
      <circle
        key={offer.action}
        class="ludo-choice"
        r={0.62}
        style={{ transform: spot && transformOf(spot) }}
        role="button"
        tabindex={0}
        aria-label={`Move ${offer.description}`}
        onClick={() => onAction(offer.action)}
        onKeyDown={onKeyDown}
        onPointerEnter={() => setAimed(offer)}
        onPointerLeave={() => setAimed(undefined)}
        onFocus={() => setAimed(offer)}
        onBlur={() => setAimed(undefined)}
      />
    );
  }
  return (
    <g>
      {aimed && offers.includes(aimed) && <Trail seat={mover} offer={aimed} />}
      {offers.map(choice)}
    </g>
  );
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
        {onAction && <Choices position={position} onAction={onAction} />}
      </svg>
      <select
        class="ludo-numbering"
        aria-label="Square numbers"
        value={numbered}
        onChange={(event) => setNumbered(event.currentTarget.value)}
      >
        <option value="">No square numbers</option>
        {seatStyles.map(({ name }, seat) => (
          <option key={name} value={seat}>
            {name}’s square numbers
          </option>
        ))}
      </select>
    </div>
  );
}
