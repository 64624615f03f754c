import { useRef } from "preact/hooks";
import type { Pawn, Replay, Tile } from "../runtime/protocol/hexidor.ts";
import { centre, edgesPath, hexagon, radius, sides, size, through, tileName, tiles, towards } from "./geometry.ts";

const goalOf: Record<number, number> = { [-radius]: 0, [radius]: 1 };

/** The empty board. It never changes, so it is built once. */
export const floor = (
  <g>
    <path class="hex-base" d={tiles.map((tile) => hexagon(tile, size)).join("")} />
    {tiles.map((tile) => (
      <path key={tileName(tile)} class="hex-tile" data-seat={goalOf[tile.q]} d={hexagon(tile, size - 4)} />
    ))}
    {["Blue", "Orange"].map((name, seat) => (
      <text key={name} class="hex-goal" data-seat={seat} transform={`rotate(${seat ? 90 : -90}) translate(0 -222)`}>
        {name}’s goal
      </text>
    ))}
  </g>
);

export function PawnPiece({
  pawn,
  seat,
  toMove,
  leaping,
}: {
  pawn: Pawn;
  seat: number;
  toMove: boolean;
  leaping: boolean;
}) {
  // Counting whole turns lets the pawn swing the short way round.
  const angle = useRef(pawn.facing * 60);
  angle.current = pawn.facing * 60 + 360 * Math.round((angle.current - pawn.facing * 60) / 360);
  const { x, y } = centre(pawn);
  return (
    <g class="hex-pawn" data-seat={seat} data-tile={tileName(pawn)} style={{ transform: `translate(${x}px, ${y}px)` }}>
      <g class={leaping ? "hex-leap" : undefined}>
        {toMove && <circle class="hex-halo" r="21" />}
        <path
          class="hex-body"
          d="M0-22 10.5-10.7A15 15 0 1 1-10.5-10.7Z"
          style={{ transform: `rotate(${angle.current}deg)` }}
        />
        <text>{seat ? "O" : "B"}</text>
      </g>
    </g>
  );
}

export function Route({ pawn, seat }: { pawn: Pawn; seat: number }) {
  // Shifted apart, so that both show where they share tiles.
  return (
    <path
      class="hex-route"
      data-seat={seat}
      d={through(pawn.route.map(centre))}
      transform={`translate(0 ${seat * 6 - 3})`}
    />
  );
}

export function Label({
  tile,
  dy = 0,
  ...rest
}: {
  tile: Tile;
  dy?: number;
  class: string;
  children: string | number;
}) {
  const { x, y } = centre(tile);
  return <text x={x} y={y + dy} {...rest} />;
}

/** A tile's coordinates, ringed by the numbers of its sides. */
export function Compass({ tile }: { tile: Tile }) {
  return (
    <g class="hex-compass">
      <path d={hexagon(tile, size - 2)} />
      {sides.map((side) => (
        <text key={side} class="hex-side" {...towards(tile, side, size * 1.2)}>
          {side}
        </text>
      ))}
      <Label class="hex-name" tile={tile}>
        {tileName(tile)}
      </Label>
    </g>
  );
}

/** The action that lost the game, struck out. */
export function Refused({ refused: { move, wall } }: { refused: NonNullable<Replay["refused"]> }) {
  if (wall) return <path class="hex-refused hex-refused-wall" d={edgesPath(wall.edges)} />;
  if (!move) return null;
  const from = centre(move.from);
  const to = centre(move.to);
  // Short of the tile, which may lie off the board.
  const tip = { x: from.x + (to.x - from.x) * 0.75, y: from.y + (to.y - from.y) * 0.75 };
  return (
    <g class="hex-refused">
      <path d={through([from, tip])} />
      <g transform={`translate(${tip.x} ${tip.y})`}>
        <circle r="11" />
        <path class="hex-cross" d="M-4-4 4 4M4-4-4 4" />
      </g>
    </g>
  );
}
