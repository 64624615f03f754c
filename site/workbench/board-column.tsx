import { Stage } from "../games/stage.tsx";
import { dropBots } from "../library/controls.ts";
import { EngineError } from "../runtime/engine.ts";
import { Button, Loading, Message, messageOf, Notice } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { History } from "./history.tsx";
import type { ShownGame } from "./match.ts";
import { canDebug, go, seek, togglePlayback } from "./navigation.ts";

function Failure({ bench }: { bench: Bench }) {
  const debugFailure = bench.match.game.value?.debugger.failure.value;
  const failure = bench.match.failure.value;
  if (!failure) return debugFailure ? <Notice tone="danger">{debugFailure}</Notice> : null;
  const { error, retry } = failure;
  const refusal = error instanceof EngineError && error.kind === "refused" ? error : undefined;
  const [seat, first] = [refusal?.seat, refusal?.diagnostics?.find(({ severity }) => severity === "error")];
  if (seat !== undefined && first) {
    return (
      <Notice tone="danger">
        {bench.view.seats[seat]?.name}’s bot has an error on{" "}
        <button type="button" class="link" onClick={() => bench.reveal(seat, first.line)}>
          line {first.line}
        </button>
        : <Message text={first.message} />
      </Notice>
    );
  }
  const again = async () => {
    await retry();
    await bench.prepare();
  };
  return (
    <Notice
      tone="danger"
      actions={
        !refusal && (
          <Button small onClick={again}>
            Try again
          </Button>
        )
      }
    >
      {messageOf(error)}
    </Notice>
  );
}

function WhyItLost({ bench, game: { record } }: { bench: Bench; game: ShownGame }) {
  const loser = bench.seats.find(({ index }) => index !== record.winner && canDebug(bench, index));
  if (!loser) return null;
  const faulted = record.faults.some((fault) => fault.seat === loser.index);
  return (
    <button type="button" class="link" onClick={() => go(bench, { to: "end", seat: loser.index })}>
      {faulted ? "Go to the statement that lost" : `Go to ${bench.view.seats[loser.index]?.name}’s last statement`}
    </button>
  );
}

function PersonBar({ bench, game: { record } }: { bench: Bench; game: ShownGame }) {
  const { match } = bench;
  const mover = bench.view.seats[record.waiting ?? -1];
  if (!mover && match.undoable === undefined) return null;
  const behind = bench.index.value < match.playback.last.value;
  return (
    <div class="person-bar">
      <p class="grow">
        {mover && (
          <strong style={{ color: mover.color }}>
            {behind ? "The game is further on." : `Your turn, ${mover.name}.`}
          </strong>
        )}{" "}
        {mover && !behind && bench.view.personHint}
      </p>
      <Button small icon="undo" disabled={match.undoable === undefined} onClick={() => match.undo()}>
        Undo
      </Button>
    </div>
  );
}

/** The middle of the workbench: the board, and all that belongs to the game as a whole. */
export function BoardColumn({ bench }: { bench: Bench }) {
  const { match, view } = bench;
  const game = match.game.value;
  const film = game?.film ?? match.preview.value;
  const state = bench.state.value;
  const instant = state && {
    index: state.position,
    clocks: state.clocks,
    ended: bench.ended,
    marks: state.bots.map((bot) => bot?.marks ?? []),
  };
  return (
    <section class="card board-column" aria-label="Game" {...dropBots(view, (bot) => bench.seatBot(bot))}>
      <div class="board-main">
        <Failure bench={bench} />
        {film ? (
          <Stage
            view={view}
            film={film}
            record={game?.record}
            names={game?.names ?? bench.seats.map((seat) => seat.occupant.value.name)}
            playback={match.playback}
            marks={game?.marks}
            instant={instant}
            onSeek={(index) => seek(bench, index)}
            onToggle={() => togglePlayback(bench)}
            onAction={(action) => match.act(action)}
          >
            {game && <WhyItLost bench={bench} game={game} />}
          </Stage>
        ) : (
          !match.failure.value && <Loading>Starting the engine…</Loading>
        )}
        {game && <PersonBar bench={bench} game={game} />}
      </div>
      {game ? (
        <History bench={bench} game={game} />
      ) : (
        film && (
          <p class="empty board-hint">
            Press <strong>Run</strong> to watch these bots play, then change one and run again. New here?{" "}
            <a href={view.language === "hexiscript" ? "#/learn" : `#/manual/${view.id}`}>Write your first bot</a>.
          </p>
        )
      )}
    </section>
  );
}
