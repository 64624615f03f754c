import { useMemo } from "preact/hooks";
import type { LudoOffer } from "../runtime/protocol/ludo.ts";
import { Icon } from "../ui/index.ts";
import { type LudoBoardProps, viewBox } from "./board.tsx";
import { Pieces, Trail } from "./pieces.tsx";
import { Scenery } from "./scenery.tsx";
import { seatStyles } from "./seats.ts";

/** The boards that the last roll offered, as its robot got them; or those that a person can choose from now. */
export function Offers({ layout, positions, index, onAction }: LudoBoardProps) {
  const position = positions[onAction ? index : index - 1];
  const sceneries = useMemo(() => seatStyles.map(({ name }) => <Scenery key={name} layout={layout} />), [layout]);
  if (!position) return <p class="empty">Step forward to see the boards that each roll offered.</p>;
  const { mover, roll, offers, played } = position;

  function card(offer: LudoOffer, at: number) {
    const chosen = !onAction && played?.offer === at;
    const content = (
      <>
        <svg class="ludo-board" viewBox={viewBox} aria-hidden="true">
          {sceneries[at]}
          <Trail seat={mover} offer={offer} />
          <Pieces pieces={offer.pieces} />
        </svg>
        <span class="ludo-offer-text">
          <strong>
            {onAction ? "Move" : `possible_moves[${at}]`} {chosen && <Icon name="check" size={13} />}
            {chosen && <span class="visually-hidden">, chosen</span>}
          </strong>
          <span>{offer.description}</span>
          {!onAction && <code>{offer.seen.map((pieces) => `[${pieces.join(",")}]`).join(" ")}</code>}
        </span>
      </>
    );
    return (
      <li key={offer.piece}>
        {onAction ? (
          <button type="button" class="ludo-offer" onClick={() => onAction(offer.action)}>
            {content}
          </button>
        ) : (
          <div class="ludo-offer" aria-current={chosen}>
            {content}
          </div>
        )}
      </li>
    );
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="ludo-offers" aria-label="Offered boards" tabIndex={0}>
      {onAction ? (
        <p>
          {seatStyles[mover]?.name} has rolled a {roll}.
        </p>
      ) : (
        played?.offer === -1 && <p>{played.description}</p>
      )}
      <ol>{offers.map(card)}</ol>
    </section>
  );
}
