import type { ComponentChildren } from "preact";
import type { GameRecord } from "../runtime/protocol/games.ts";
import { Icon } from "../ui/index.ts";
import type { FilmMarks } from "./marks.ts";
import type { Playback } from "./playback.ts";
import { Player, seatColors } from "./players.tsx";
import { Timeline } from "./timeline.tsx";
import type { Film, Frame, GameView, Marks } from "./view.ts";
import "./stage.css";

export interface StageProps {
  view: GameView;
  film: Film;
  /** Missing before a game has been played. */
  record?: GameRecord;
  names: string[];
  playback: Playback;
  marks?: FilmMarks;
  /** A debugger's instant, which lies between frames. */
  instant?: { index: number; clocks: number[]; ended: boolean; marks: Marks };
  /** These take the timeline over from `playback`. */
  onSeek?(index: number): void;
  onToggle?(): void;
  onAction?(action: string): void;
  /** Follows the sentence that says why the game ended. */
  children?: ComponentChildren;
}

function verdict(winner?: string) {
  if (winner === undefined) return "No winner.";
  return winner === "You" ? (
    "You win."
  ) : (
    <>
      <bdi>{winner}</bdi> wins.
    </>
  );
}

/** The players, the board, the timeline and the result. */
export function Stage(props: StageProps) {
  const { view, film, record, names, playback, instant, children } = props;
  const last = film.frames.length - 1;
  const index = Math.min(instant?.index ?? playback.index.value, last);
  const frame = film.frames[index] as Frame;
  const finished = record !== undefined && record.waiting === undefined;
  const ended = finished && (instant?.ended ?? index === last);
  const asking = record?.waiting !== undefined && index === last;
  const clocks = instant?.clocks ?? (ended ? record.clocks : undefined) ?? frame.clocks;

  const nameOf = (seat: number) => names[seat] ?? view.seats[seat]?.name ?? "";

  function clockOf(seat: number) {
    const [left, full] = [clocks?.[seat], film.frames[0]?.clocks?.[seat]];
    return left === undefined || !full || record?.people?.includes(seat) ? undefined : { left, full };
  }

  function stateOf(seat: number) {
    if (ended) return record?.winner === seat ? "won" : undefined;
    return record && frame.mover === seat ? "moving" : undefined;
  }

  return (
    <div class="stage">
      <ul class="players" aria-label="Players">
        {view.seats.map((style, seat) => (
          <Player
            key={style.name}
            seat={style}
            name={nameOf(seat)}
            detail={frame.details[seat]}
            clock={clockOf(seat)}
            state={stateOf(seat)}
          />
        ))}
      </ul>
      <div class="stage-board">
        {film.draw({
          index,
          ended,
          pace: Math.min(playback.interval * 0.8, 400),
          marks: instant?.marks ?? props.marks?.value[index],
          onAction: asking ? props.onAction : undefined,
        })}
      </div>
      <p class="stage-caption" aria-live="polite" aria-atomic="true">
        <span title={frame.last?.description}>{frame.last?.description}</span> <strong>Turn {frame.turn}</strong>
        {asking && <span class="visually-hidden"> Your turn.</span>}
        {ended && <span class="visually-hidden"> {record.summary}</span>}
      </p>
      <Timeline
        playback={playback}
        index={index}
        turn={frame.turn}
        onSeek={props.onSeek ?? ((to) => playback.seek(to))}
        onToggle={props.onToggle ?? (() => playback.toggle())}
      />
      {finished && (
        <div class="result" style={seatColors(view.seats[record.winner ?? -1])}>
          <Icon name={record.winner === null ? "flag" : "trophy"} size={18} />
          <p>
            <strong>{verdict(record.winner === null ? undefined : nameOf(record.winner))}</strong>{" "}
            <span class="result-summary">{record.summary}</span> {children}
          </p>
        </div>
      )}
    </div>
  );
}
