import { useEffect, useState } from "preact/hooks";
import { engine } from "../runtime/engine.ts";
import type { Entry, GameRecord, HouseBot } from "../runtime/protocol/games.ts";
import type { Square } from "../runtime/protocol/tictactoe.ts";
import { Button, Checkbox, Field, Loading, messageOf, Notice } from "../ui/index.ts";
import { Grid } from "./grid.tsx";
import "./tictactoe.css";

const game = "tictactoe";

/** All that decides a game: the engine plays it from the start after each of the person's moves. */
interface Match {
  rival: string;
  seat: number;
  seed: number;
  actions: string[];
}

interface Shown {
  match: Match;
  house: HouseBot[];
  record: GameRecord;
  squares: Square[];
}

const newMatch = (rival: string, seat: number): Match => ({
  rival,
  seat,
  seed: Math.floor(Math.random() * 2 ** 32),
  actions: [],
});

async function play(match: Match): Promise<Shown> {
  const entries: Entry[] = [{ house: match.rival }, { house: match.rival }];
  entries[match.seat] = { person: true, actions: match.actions };
  const [house, record] = await Promise.all([
    engine.call("house", { game }),
    engine.call("play", { game, entries, seed: match.seed }),
  ]);
  return { match, house, record, squares: await engine.call("ticTacToePosition", { actions: record.actions }) };
}

function statusOf({ match, house, record }: Shown): string {
  const rival = house.find(({ id }) => id === match.rival)?.name;
  const last = record.actions.at(-1);
  if (record.waiting !== undefined) return `${last ? `${rival} took ${last}. ` : ""}Your move.`;
  if (record.winner === null) return "A draw.";
  return record.winner === match.seat ? "You win." : `${rival} wins.`;
}

export default function TicTacToePage() {
  const [match, setMatch] = useState(() => newMatch("greedy", 0));
  const [shown, setShown] = useState<Shown>();
  const [failure, setFailure] = useState<string>();

  useEffect(() => {
    let wanted = true;
    setFailure(undefined);
    play(match).then(
      (next) => wanted && setShown(next),
      (error) => wanted && setFailure(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [match]);

  const toMove = shown?.match === match && shown.record.waiting !== undefined;
  return (
    <div class="page tictactoe">
      <h1>Tic-tac-toe</h1>
      <p class="muted">
        The worked example of the <a href="#/manual/sdk">Go SDK</a>: its rules and its three bots are two short files.
      </p>
      {failure && (
        <Notice tone="danger" actions={<Button onClick={() => setMatch({ ...match })}>Try again</Button>}>
          {failure}
        </Notice>
      )}
      {!shown && !failure && <Loading />}
      {shown && (
        <div class="card padded columns">
          <Grid
            squares={shown.squares}
            onMark={toMove ? (action) => setMatch({ ...match, actions: [...match.actions, action] }) : undefined}
          />
          <div class="stack">
            <p class="tictactoe-status" role="status">
              {statusOf(shown)}
            </p>
            <Field label="Opponent" hint={shown.house.find(({ id }) => id === match.rival)?.description}>
              <select
                value={match.rival}
                onChange={(event) => setMatch(newMatch(event.currentTarget.value, match.seat))}
              >
                {shown.house.map(({ id, name, difficulty }) => (
                  <option key={id} value={id}>
                    {name} ({difficulty})
                  </option>
                ))}
              </select>
            </Field>
            <Checkbox
              label="I move first"
              checked={match.seat === 0}
              onChange={(first) => setMatch(newMatch(match.rival, first ? 0 : 1))}
            />
            <Button variant="primary" icon="refresh" onClick={() => setMatch(newMatch(match.rival, match.seat))}>
              New game
            </Button>
          </div>
        </div>
      )}
    </div>
  );
}
