import { useLayoutEffect, useRef } from "preact/hooks";
import type { LudoOffer, LudoPieces } from "../runtime/protocol/ludo.ts";
import { pointsOf, type Spot, spotsOf, transformOf } from "./geometry.ts";
import { Label } from "./scenery.tsx";

/** A shape for each seat, so that colour is not all that tells them apart. */
const shapes = [
  "M0-.39a.39.39 0 0 0 0 .78.39.39 0 0 0 0-.78z",
  "M-.22-.35h.44q.13 0 .13.13v.44q0 .13-.13.13h-.44q-.13 0-.13-.13v-.44q0-.13.13-.13z",
  "M0-.46.46 0 0 .46-.46 0z",
  "M0-.43.37-.21v.42L0 .43-.37.21v-.42z",
];

/** The move that has just been played, to be shown in motion. */
export interface Motion {
  seat: number;
  offer: LudoOffer;
  before: LudoPieces;
  duration: number;
}

function keyframes(seat: number, piece: number, to: Spot, { offer, before, ...motion }: Motion): Keyframe[] {
  const from = spotsOf(seat, before[seat] ?? [])[piece] ?? to;
  const moved = seat === motion.seat && piece === offer.piece;
  const steps = moved ? pointsOf(seat, piece, offer.path).map((at) => ({ at, scale: 1.15 })) : [];
  // A piece that is struck waits until the mover has arrived.
  const spots = moved ? [from, ...steps.slice(1), to] : [from, from, from, to];
  return spots.map((spot) => ({ transform: transformOf(spot) }));
}

function Piece({ seat, piece, spot, motion }: { seat: number; piece: number; spot: Spot; motion?: Motion }) {
  const element = useRef<SVGGElement>(null);
  useLayoutEffect(() => {
    if (!motion || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const animation = element.current?.animate(keyframes(seat, piece, spot, motion), motion.duration);
    return () => animation?.cancel();
  }, [motion?.offer]);
  return (
    <g ref={element} class="ludo-piece" data-seat={seat} style={{ transform: transformOf(spot) }}>
      <path d={shapes[seat]} />
      <Label number={piece} />
    </g>
  );
}

export function Pieces({ pieces, motion }: { pieces: LudoPieces; motion?: Motion }) {
  return (
    <g>
      {pieces.flatMap((squares, seat) =>
        spotsOf(seat, squares).map((spot, piece) => (
          <Piece key={`${seat}:${piece}`} seat={seat} piece={piece} spot={spot} motion={motion} />
        )),
      )}
    </g>
  );
}

/** The way that a move goes. */
export function Trail({ seat, offer }: { seat: number; offer: LudoOffer }) {
  const points = pointsOf(seat, offer.piece, offer.path);
  const [x, y] = points.at(-1) ?? [];
  return (
    <g class="ludo-trail" data-seat={seat}>
      <polyline points={points.join(" ")} />
      <circle cx={x} cy={y} r={0.5} />
    </g>
  );
}
