import { useEffect, useState } from "preact/hooks";
import { seatColors } from "../games/players.tsx";
import { Stage } from "../games/stage.tsx";
import { bots, getBot } from "../library/index.ts";
import { engine } from "../runtime/engine.ts";
import type { Entry, HouseBot, PlayRequest } from "../runtime/protocol/games.ts";
import { Button, Loading, messageOf, Notice, preference } from "../ui/index.ts";
import { Match } from "../workbench/match.ts";
import { ludoView } from "./view.tsx";

const person = "person";
/** For each seat: `person`, the id of a house robot, or that of one of My bots. */
const lineup = preference("ludo.lineup", [person, "greedy", "bully", "careful"]);
/** The game in progress, so that a reload goes on with it. */
const unfinished = preference<{ request: PlayRequest; names: string[] } | null>("ludo.play", null);
const match = new Match(ludoView);

match.game.subscribe((game) => {
  if (!game?.request) return;
  unfinished.value = game.record.waiting === undefined ? null : { request: game.request, names: game.names };
});

function playerOf(choice: string): { name: string; entry: Entry } {
  const bot = getBot(choice);
  if (bot) return { name: bot.name, entry: { source: bot.source } };
  if (choice === person) return { name: "You", entry: { person: true, actions: [] } };
  return { name: choice, entry: { house: choice } };
}

function newGame() {
  const players = lineup.value.map(playerOf);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const request = { game: ludoView.id, entries: players.map(({ entry }) => entry), seed };
  return match.play(request, { names: players.map(({ name }) => name), sources: [] });
}

function resume() {
  const saved = unfinished.value;
  return saved ? match.play(saved.request, { names: saved.names, sources: [] }, Infinity) : match.reset("");
}

function Lineup() {
  const [house, setHouse] = useState<HouseBot[]>([]);
  const engineWorks = !match.failure.value;
  useEffect(() => void engine.call("house", { game: ludoView.id }).then(setHouse, () => {}), [engineWorks]);
  const groups = [
    { label: "The Bestiary, weakest first", players: house },
    { label: "My bots", players: bots.value.filter(({ game }) => game === ludoView.id) },
  ];
  return (
    <div class="ludo-lineup">
      {ludoView.seats.map((style, seat) => (
        <label key={style.name} class="field" style={seatColors(style)}>
          <span class="field-label">{style.name}</span>
          <select
            value={lineup.value[seat]}
            onChange={(event) => {
              lineup.value = lineup.value.with(seat, event.currentTarget.value);
            }}
          >
            <option value={person}>You</option>
            {groups.map(({ label, players }) => (
              <optgroup key={label} label={label}>
                {players.map(({ id, name }) => (
                  <option key={id} value={id}>
                    {name}
                  </option>
                ))}
              </optgroup>
            ))}
          </select>
        </label>
      ))}
    </div>
  );
}

/** A person against robots. */
export function Play() {
  const [game, failure] = [match.game.value, match.failure.value];
  useEffect(() => {
    if (!match.game.value) void resume();
    return () => match.playback.seek(Infinity);
  }, []);
  const film = game?.film ?? match.preview.value;
  const index = match.playback.index.value;
  const asking = game?.record.waiting !== undefined && index === match.playback.last.value;
  const onAction = (action: string) => match.act(action);
  const names = game?.names ?? lineup.value.map((choice) => playerOf(choice).name);
  return (
    <div class="page ludo-play">
      <h1 class="visually-hidden">Play Ludo</h1>
      <section class="card padded" aria-label="Game">
        {film ? (
          <Stage {...{ film, names, onAction }} view={ludoView} record={game?.record} playback={match.playback} />
        ) : (
          !failure && <Loading />
        )}
      </section>
      <div class="stack">
        {failure && (
          <Notice tone="danger" actions={<Button onClick={failure.retry}>Try again</Button>}>
            {messageOf(failure.error)}
          </Notice>
        )}
        {game && (
          <section class="card padded stack" aria-label="Your move">
            <div class="row">
              <h2 class="grow">{asking ? "Your move" : "The last roll"}</h2>
              <Button small icon="undo" disabled={match.undoable === undefined} onClick={() => match.undo()}>
                Undo
              </Button>
            </div>
            {game.film.panel?.draw({ index, ended: false, pace: 0, onAction: asking ? onAction : undefined })}
          </section>
        )}
        <section class="card padded stack" aria-label="New game">
          <h2>Play against robots</h2>
          <p class="muted">
            Roll a 6 to leave your corner, and bring all four pieces home. Globes are safe, and stars jump ahead.{" "}
            <a href="#/manual/ludo">The rules</a>
          </p>
          <Lineup />
          <Button variant={game ? undefined : "primary"} icon="dice" onClick={newGame}>
            New game
          </Button>
        </section>
      </div>
    </div>
  );
}
