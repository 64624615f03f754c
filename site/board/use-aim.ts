import { useRef, useState } from "preact/hooks";
import type { Tile } from "../runtime/protocol/hexidor.ts";
import { type Aim, actionOf, aimAt, nextWall, type Offers, stepCursor, turned } from "./aim.ts";

/** A person's turn. */
export interface Turn {
  offers: Offers;
  /** Where their pawn stands. */
  home: Tile;
  act(action: string): void;
}

const arrows: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Follows the mouse, a finger or the keyboard over the board, and in a person's turn plays what they pick. */
export function useAim(turn?: Turn) {
  const [held, setAim] = useState<Aim>();
  const finger = useRef(false);
  // A wall picked in an earlier turn is no longer on offer.
  const aim = held?.wall && !turn?.offers.walls.includes(held.wall) ? { tile: held.tile } : held;

  function under(event: MouseEvent) {
    const toBoard = (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse();
    return aimAt(new DOMPoint(event.clientX, event.clientY).matrixTransform(toBoard), turn?.offers);
  }

  function play(action?: string) {
    if (!action) return;
    setAim(undefined);
    turn?.act(action);
  }

  const confirm = (target = aim) => play(turn && target && actionOf(turn.offers, target));
  const turnWall = () => turn && aim?.wall && setAim({ ...aim, wall: turned(turn.offers, aim.wall) });

  function onKeyDown(event: KeyboardEvent) {
    if (!turn || event.ctrlKey || event.metaKey || event.altKey) return;
    const from = aim ?? { tile: turn.home };
    const arrow = arrows[event.key];
    const key = event.key.toLowerCase();
    if (arrow) setAim({ tile: stepCursor(from.tile, ...arrow) });
    else if (key === "w") setAim({ ...from, wall: nextWall(turn.offers, from, event.shiftKey ? -1 : 1) });
    else if (key === "r") turnWall();
    else if (key === "escape") setAim(undefined);
    else if (key === "enter" || key === " ") confirm();
    else if (/^[0-5]$/.test(key)) play(turn.offers.moves.find((move) => move.action === `m${key}`)?.action);
    else return;
    event.preventDefault();
  }

  const pointer = {
    onPointerDown(event: PointerEvent) {
      finger.current = event.pointerType === "touch";
    },
    onPointerMove: (event: PointerEvent) => event.pointerType !== "touch" && setAim(under(event)),
    onPointerLeave: (event: PointerEvent) => event.pointerType !== "touch" && setAim(undefined),
    onClick(event: MouseEvent) {
      const target = finger.current ? under(event) : (aim ?? under(event));
      // A finger cannot hover, so its first tap shows the wall and the second places it.
      const previews = finger.current && target?.wall && target.wall !== aim?.wall;
      setAim(target);
      if (target && !previews) confirm(target);
    },
  };

  return { aim, pointer, onKeyDown, turnWall, confirm, byFinger: finger.current };
}
