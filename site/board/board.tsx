import { useState } from "preact/hooks";
import type { BoardProps } from "../games/view.ts";
import type { Position, Replay, Tile } from "../runtime/protocol/hexidor.ts";
import { Button, formatCompact } from "../ui/index.ts";
import { type Aim, moveTo, type Offers } from "./aim.ts";
import { centre, edgesPath, hexagon, sameTile, size, through, tileName, tiles, viewBox } from "./geometry.ts";
import { Compass, floor, Label, PawnPiece, Refused, Route } from "./pieces.tsx";
import { type Turn, useAim } from "./use-aim.ts";
import "./board.css";

const keys =
  "Your turn. Keys 0 to 5 move in that direction. Arrow keys choose a tile, W a wall beside it, and Enter plays.";

function describe({ pawns, walls, turn }: Position): string {
  const places = pawns.map((pawn, seat) => `${seat ? "Orange" : "Blue"} on ${tileName(pawn)} facing ${pawn.facing}`);
  return `Board in turn ${turn}: ${places.join(", ")}, ${walls.length} walls placed`;
}

function describeAim({ offers }: Turn, aim: Aim): string {
  if (aim.wall) return `Wall ${aim.wall.action.slice(1)}`;
  return `Tile ${tileName(aim.tile)}${moveTo(offers, aim.tile) ? ", a legal move" : ""}`;
}

export function HexidorBoard(props: BoardProps & { replay: Replay; offers?: Offers }) {
  const { replay, offers, index, ended, pace, onAction } = props;
  const [routes, setRoutes] = useState(false);
  const [names, setNames] = useState(false);
  const [marksOn, setMarksOn] = useState(true);
  const marks = (marksOn && props.marks) || [];
  const position = replay.positions[index] as Position;
  const { pawns, walls, mover, last } = position;
  const home = pawns[mover];
  const turn = offers && onAction && home && { offers, home, act: onAction };
  const { aim, pointer, onKeyDown, turnWall, confirm, byFinger } = useAim(turn);
  const refused = ended ? replay.refused : undefined;
  const confirming = aim?.wall && byFinger;
  const bothMark = marks.every((own) => own.length > 0);

  /** A mark makes way for a pawn, and for the other seat's mark. */
  function markOffset(tile: Tile, seat: number) {
    const covered = pawns.some((pawn) => sameTile(pawn, tile));
    if (bothMark) return (seat ? 1 : -1) * (covered ? 17 : 7);
    return covered ? 17 : 0;
  }

  return (
    <div class="hex-board" style={{ "--pace": `${pace}ms` }}>
      <svg
        viewBox={viewBox}
        role={offers ? "application" : "img"}
        tabindex={offers ? 0 : undefined}
        aria-label={turn ? `${describe(position)}. ${keys}` : describe(position)}
        class={turn && aim && (aim.wall || moveTo(turn.offers, aim.tile)) ? "hex-armed" : undefined}
        onKeyDown={onKeyDown}
        {...pointer}
      >
        {floor}
        {last?.move && (
          <path class="hex-trail" data-seat={last.seat} d={through([last.move.from, last.move.to].map(centre))} />
        )}
        {turn?.offers.moves.map((move) => (
          <path key={move.action} class="hex-offer" data-seat={mover} d={hexagon(move.to, size - 8)} />
        ))}
        {names &&
          tiles.map((tile) => (
            <Label key={tileName(tile)} class="hex-coordinates" tile={tile} dy={marks.flat().length ? -17 : 0}>
              {tileName(tile)}
            </Label>
          ))}
        {routes && pawns.map((pawn, seat) => <Route key={seat} pawn={pawn} seat={seat} />)}
        {walls.map((wall) => (
          <g key={wall.action} data-seat={wall.seat}>
            <path class="hex-casing" d={edgesPath(wall.edges)} />
            <path class="hex-wall" d={edgesPath(wall.edges)} />
            {wall.seat === 1 && <path class="hex-stripe" d={edgesPath(wall.edges)} />}
          </g>
        ))}
        {refused && <Refused refused={refused} />}
        {pawns.map((pawn, seat) => (
          <PawnPiece
            key={seat}
            pawn={pawn}
            seat={seat}
            toMove={!ended && seat === mover && replay.positions.length > 1}
            leaping={last?.seat === seat && last.move?.leapfrog === true}
          />
        ))}
        {marks.map((own, seat) => (
          <g key={seat} data-seat={seat}>
            {own.map((mark) => (
              <Label key={tileName(mark)} class="hex-mark" tile={mark} dy={markOffset(mark, seat)}>
                {Math.abs(mark.value) < 100000 ? mark.value : formatCompact(mark.value)}
              </Label>
            ))}
          </g>
        ))}
        {aim?.wall && <path class="hex-wall hex-preview" data-seat={mover} d={edgesPath(aim.wall.edges)} />}
        {aim && !aim.wall && <Compass tile={aim.tile} />}
      </svg>
      <div class="hex-corner hex-overlays">
        <Button
          variant="quiet"
          icon="route"
          label="Shortest routes"
          aria-pressed={routes}
          onClick={() => setRoutes(!routes)}
        />
        <Button
          variant="quiet"
          icon="hexagon"
          label="Coordinates"
          aria-pressed={names}
          onClick={() => setNames(!names)}
        />
      </div>
      <p class="hex-corner hex-aim" aria-live="polite">
        {turn && aim && describeAim(turn, aim)}
      </p>
      {routes && (
        <p class="hex-corner hex-steps">
          {pawns.map((pawn, seat) => (
            <span key={seat} data-seat={seat}>
              {seat ? "Orange" : "Blue"} {pawn.route.length - 1} to go
            </span>
          ))}
        </p>
      )}
      {!confirming && props.marks?.some((own) => own.length > 0) && (
        <div class="hex-corner hex-lower">
          <Button
            variant="quiet"
            icon="hash"
            label="The bots’ marks"
            aria-pressed={marksOn}
            onClick={() => setMarksOn(!marksOn)}
          />
        </div>
      )}
      {confirming && (
        <div class="hex-corner hex-lower">
          <Button icon="refresh" label="Turn the wall" onClick={turnWall} />
          <Button variant="primary" icon="check" label="Place the wall" onClick={() => confirm()} />
        </div>
      )}
      {refused && <p class="hex-reason">{refused.reason}</p>}
    </div>
  );
}
