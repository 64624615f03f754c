import { formatNumber, Icon } from "../ui/index.ts";
import type { SeatStyle } from "./view.ts";

/** Gives an element and its children a seat's colours, as `--seat` and `--seat-soft`. */
export const seatColors = (seat?: SeatStyle) => ({ "--seat": seat?.color, "--seat-soft": seat?.soft });

interface PlayerProps {
  seat: SeatStyle;
  name: string;
  detail?: string;
  /** Ticks left, and at the start. */
  clock?: { left: number; full: number };
  state?: "moving" | "won";
}

export function Player({ seat, name, detail, clock, state }: PlayerProps) {
  return (
    <li class="player" data-state={state} style={seatColors(seat)}>
      <span class="player-line">
        <strong title={name}>{name}</strong>
        <span class="player-seat">
          {state === "won" && <Icon name="trophy" size={13} />} {seat.name}
          {state && <span class="visually-hidden">{state === "won" ? ", the winner" : ", to move"}</span>}
        </span>
      </span>
      <span class="player-line muted small">
        {clock && <span class="player-clock">{formatNumber(clock.left)} ticks</span>}
        <span>{detail}</span>
      </span>
      {clock && <span class="player-bar" style={{ scale: `${clock.left / clock.full} 1` }} />}
    </li>
  );
}
