import type { LudoLayout } from "../runtime/protocol/ludo.ts";
import { centreOf, corner, home, nestOf, type Point, seats, size, turn, yardOf } from "./geometry.ts";

const range = (from: number, to: number) => Array.from({ length: to - from }, (_, index) => from + index);
const track = range(0, 52);
const centreRow = range(52, home);
const place = ([x, y]: Point) => `translate(${x} ${y})`;

const star = "M0-.34.1-.12.33-.1.16.06.21.29 0 .17-.21.29-.16.06-.33-.1-.1-.12z";
const globe = "M0-.3a.3.3 0 0 0 0 .6.3.3 0 0 0 0-.6c-.19.15-.19.45 0 .6.19-.15.19-.45 0-.6M-.3 0h.6";

function Square({ at: [x, y], class: kind }: { at: Point; class: string }) {
  return <rect class={kind} x={x - 0.46} y={y - 0.46} width={0.92} height={0.92} rx={0.18} />;
}

function Quarter({ seat }: { seat: number }) {
  const [x, y] = yardOf(seat);
  const wedge: Point[] = [
    [6.08, 6.2],
    [7.38, 7.5],
    [6.08, 8.8],
  ];
  return (
    <g data-seat={seat}>
      <rect class="ludo-yard" x={x - 2.8} y={y - 2.8} width={5.6} height={5.6} rx={0.9} />
      {seats.map((piece) => (
        <circle key={piece} class="ludo-nest" r={0.8} transform={place(nestOf(seat, piece))} />
      ))}
      {[1, ...centreRow].map((square) => (
        <Square key={square} class="ludo-own" at={centreOf(seat, square)} />
      ))}
      <polygon class="ludo-home" points={wedge.map((point) => turn(point, seat)).join(" ")} />
    </g>
  );
}

/** The board without its pieces. */
export function Scenery({ layout }: { layout: LudoLayout }) {
  return (
    <g>
      <rect class="ludo-table" x={-0.2} y={-0.2} width={size + 0.4} height={size + 0.4} rx={0.9} />
      {track.map((square) => (
        <Square key={square} class="ludo-square" at={centreOf(0, square)} />
      ))}
      {seats.map((seat) => (
        <Quarter key={seat} seat={seat} />
      ))}
      {layout.globes.map((square) => (
        <path key={square} class="ludo-globe" d={globe} transform={place(centreOf(0, square))} />
      ))}
      {layout.stars.map((square) => (
        <path key={square} class="ludo-star" d={star} transform={place(centreOf(0, square))} />
      ))}
    </g>
  );
}

/** Text is set at an ordinary size and scaled down, since browsers round the metrics of a tiny font. */
export const Label = ({ at = [0, 0], number }: { at?: Point; number: number }) => (
  <text transform={`${place(at)} scale(0.022)`} y={7}>
    {number}
  </text>
);

/** Every square's number, as one seat's robot knows it. */
export function Numbers({ seat }: { seat: number }) {
  return (
    <g class="ludo-numbers">
      {range(0, home + 1).map((square) => (
        <Label key={square} at={centreOf(seat, square)} number={square} />
      ))}
      <Label at={turn([3, 0.7], seat)} number={corner} />
    </g>
  );
}

const pips = ["4", "26", "246", "0268", "02468", "023568"];

/** A die in the middle of a seat's corner. */
export function Die({ seat, roll }: { seat: number; roll: number }) {
  return (
    <g class="ludo-die" transform={place(yardOf(seat))}>
      <rect x={-0.62} y={-0.62} width={1.24} height={1.24} rx={0.26} />
      {[...(pips[roll - 1] ?? "")].map(Number).map((cell) => (
        <circle key={cell} cx={0.32 * ((cell % 3) - 1)} cy={0.32 * (Math.floor(cell / 3) - 1)} r={0.115} />
      ))}
    </g>
  );
}
