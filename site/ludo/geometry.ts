// Where things are drawn on a board of 15 by 15 cells. Yellow's corner is top left, and play runs clockwise.

export type Point = readonly [x: number, y: number];

export const size = 15;
export const corner = -1;
export const home = 57;
export const seats = [0, 1, 2, 3];
const quarter = 13;
const lastOfTrack = 51;

/** Turns a point of Yellow's quarter into the same point of another seat's. */
export function turn([x, y]: Point, quarters: number): Point {
  return quarters === 0 ? [x, y] : turn([size - y, x], quarters - 1);
}

/** The centre of a square that is given in a seat's own numbers. */
export function centreOf(seat: number, square: number): Point {
  if (square > lastOfTrack) return turn([square - lastOfTrack + (square === home ? 0.6 : 0.5), 7.5], seat);
  const step = square % quarter;
  const point: Point = step < 6 ? [step + 0.5, 6.5] : step < 12 ? [6.5, 11.5 - step] : [7.5, 0.5];
  return turn(point, (seat + Math.floor(square / quarter)) % seats.length);
}

export const yardOf = (seat: number) => turn([3, 3], seat);

const around = (index: number, [x, y]: Point, reach: number): Point => [
  x + (index % 2 ? reach : -reach),
  y + (index > 1 ? reach : -reach),
];

export const nestOf = (seat: number, piece: number) => around(piece, yardOf(seat), 1.3);

export interface Spot {
  at: Point;
  scale: number;
}

/** Where each of a seat's pieces stands. Those that share a square shrink to fit it. */
export function spotsOf(seat: number, squares: number[]): Spot[] {
  return squares.map((square, piece) => {
    if (square === corner) return { at: nestOf(seat, piece), scale: 1.25 };
    const sharing = squares.flatMap((other, index) => (other === square ? [index] : []));
    const at = centreOf(seat, square);
    if (sharing.length === 1) return { at, scale: 1 };
    const place = sharing.indexOf(piece);
    return { at: around(sharing.length === 2 ? 3 * place : place, at, 0.22), scale: 0.68 };
  });
}

export const transformOf = ({ at: [x, y], scale }: Spot) => `translate(${x}px, ${y}px) scale(${scale})`;

/** The points of a move, from the piece's square or nest. */
export const pointsOf = (seat: number, piece: number, path: number[]) =>
  path.map((square) => (square === corner ? nestOf(seat, piece) : centreOf(seat, square)));
