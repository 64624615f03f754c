import type { Move, Tile, Wall } from "../runtime/protocol/hexidor.ts";
import { centre, distance, midpoint, nearest, type Point, sameTile, size, tileAt, tiles } from "./geometry.ts";

/** What the engine allows a person to do. */
export interface Offers {
  moves: Move[];
  walls: Wall[];
}

/** Where a person is pointing: at a tile, and perhaps at a wall beside it. */
export interface Aim {
  tile: Tile;
  wall?: Wall;
}

const middle = (wall: Wall) => wall.edges.map(midpoint)[1] as Point;

export const moveTo = (offers: Offers, tile: Tile) => offers.moves.find((move) => sameTile(move.to, tile));

export const actionOf = (offers: Offers, aim: Aim) => (aim.wall ?? moveTo(offers, aim.tile))?.action;

/** Near an edge, a pointer picks a wall through that edge: of two, the one that bends towards it. */
export function aimAt(point: Point, offers?: Offers): Aim | undefined {
  const tile = tileAt(point);
  if (!tile) return undefined;
  if (!offers || distance(point, centre(tile)) < size * (moveTo(offers, tile) ? 0.7 : 0.4)) return { tile };
  const near = offers.walls.filter((wall) => distance(middle(wall), point) < size * 0.55);
  const closest = nearest(near, (wall) => distance(middle(wall), point));
  if (!closest) return { tile };
  const toEnd = (wall: Wall) =>
    Math.min(...wall.edges.map((edge, at) => (at === 1 ? size * 9 : distance(midpoint(edge), point))));
  return { tile, wall: nearest([closest, turned(offers, closest)], toEnd) };
}

/** The other wall through the same edge, if that one is allowed. */
export function turned(offers: Offers, wall: Wall): Wall {
  return (
    offers.walls.find((other) => other.action !== wall.action && distance(middle(other), middle(wall)) < 1) ?? wall
  );
}

/** The next of the walls around the aim's tile, clockwise for a step of 1. */
export function nextWall(offers: Offers, aim: Aim, step: 1 | -1): Wall | undefined {
  const here = centre(aim.tile);
  const bearing = (wall: Wall) => Math.round(-10 * Math.atan2(middle(wall).x - here.x + 0.1, middle(wall).y - here.y));
  const around = offers.walls
    .filter((wall) => distance(middle(wall), here) < size)
    .sort((a, b) => bearing(a) - bearing(b));
  return around.at(aim.wall ? (around.indexOf(aim.wall) + step) % around.length : Math.min(step, 0));
}

/** The tile that an arrow key leads to. Sideways steps zigzag, so that going back undoes going forth. */
export function stepCursor(from: Tile, across: number, down: number): Tile {
  const q = from.q + across;
  const r = from.r + down + Math.floor(from.q / 2) - Math.floor(q / 2);
  const column = tiles.filter((tile) => tile.q === q);
  return nearest(column, (tile) => Math.abs(tile.r - r)) ?? from;
}
