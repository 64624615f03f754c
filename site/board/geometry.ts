import type { Edge, Tile } from "../runtime/protocol/hexidor.ts";

export interface Point {
  x: number;
  y: number;
}

/** From a tile's centre to its corners, in the board's own units. */
export const size = 30;
/** The rim is this many tiles from the middle. */
export const radius = 4;
export const sides = [0, 1, 2, 3, 4, 5];
export const viewBox = "-230 -244 460 488";

const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
export const tiles: Tile[] = span.flatMap((q) => span.filter((r) => Math.abs(q + r) <= radius).map((r) => ({ q, r })));

export const sameTile = (a: Tile, b: Tile) => a.q === b.q && a.r === b.r;
export const tileName = ({ q, r }: Tile) => `${q},${r}`;
export const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function centre({ q, r }: Tile): Point {
  return { x: 1.5 * size * q, y: Math.sqrt(3) * size * (r + q / 2) };
}

/** The point `reach` from a tile's centre towards a side. Half sides give corners. */
export function towards(tile: Tile, side: number, reach: number): Point {
  const { x, y } = centre(tile);
  const angle = (side * Math.PI) / 3;
  return { x: x + reach * Math.sin(angle), y: y - reach * Math.cos(angle) };
}

export const midpoint = (edge: Edge) => towards(edge, edge.side, (size * Math.sqrt(3)) / 2);

export const through = (points: Point[]) => `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export const hexagon = (tile: Tile, reach: number) =>
  `${through(sides.map((side) => towards(tile, side + 0.5, reach)))}Z`;

export const edgesPath = (edges: Edge[]) =>
  edges.map((edge) => through([-0.5, 0.5].map((half) => towards(edge, edge.side + half, size)))).join("");

/** The item that scores least. */
export function nearest<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.reduce<Item | undefined>((best, item) => (best && score(best) <= score(item) ? best : item), undefined);
}

export const tileAt = (point: Point) =>
  nearest(
    tiles.filter((tile) => distance(centre(tile), point) <= size),
    (tile) => distance(centre(tile), point),
  );
