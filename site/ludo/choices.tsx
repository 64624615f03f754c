import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LudoOffer, LudoPosition } from "../runtime/protocol/ludo.ts";
import { spotsOf, transformOf } from "./geometry.ts";
import { Trail } from "./pieces.tsx";

/** A ring to press around each piece that a person can move, while there is `onAction`. Pointing at one shows its way. */
export function Choices({ position, onAction }: { position: LudoPosition; onAction?(action: string): void }) {
  const [aimed, setAimed] = useState<LudoOffer>();
  const rings = useRef<SVGGElement>(null);
  const byKeyboard = useRef(false);
  // The ring that was pressed is gone by the next turn, and the keyboard should not have to find its way back.
  useLayoutEffect(() => {
    if (!onAction || !byKeyboard.current) return;
    byKeyboard.current = false;
    rings.current?.querySelector<SVGElement>(".ludo-choice")?.focus();
  }, [position]);
  if (!onAction) return null;

  const { mover, offers, pieces } = position;
  const spots = spotsOf(mover, pieces[mover] ?? []);
  function choice(offer: LudoOffer) {
    const spot = spots[offer.piece];
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      event.stopPropagation();
      byKeyboard.current = true;
      onAction?.(offer.action);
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
        onClick={() => onAction?.(offer.action)}
        onKeyDown={onKeyDown}
        onPointerEnter={() => setAimed(offer)}
        onPointerLeave={() => setAimed(undefined)}
        onFocus={() => setAimed(offer)}
        onBlur={() => setAimed(undefined)}
      />
    );
  }
  return (
    <g ref={rings}>
      {aimed && offers.includes(aimed) && <Trail seat={mover} offer={aimed} />}
      {offers.map(choice)}
    </g>
  );
}
