import { openInDebugger } from "../../games/open.ts";
import { Replay } from "../../games/replay.tsx";
import { engine } from "../../runtime/engine.ts";
import type { GameRecord } from "../../runtime/protocol/games.ts";
import { formatTime, Notice } from "../../ui/index.ts";
import { api } from "../api.ts";
import { Action } from "../parts/form.tsx";
import { fullName, PlayerName } from "../parts/names.tsx";
import { Heading, Pending } from "../parts/remote.tsx";
import type { ScreenProps } from "../parts/screen.ts";
import { useApi } from "../parts/use-api.ts";
import type { EntrySource, Game } from "../types.ts";

/** The user's own bots run again, step by step, against what the others did. */
async function debug({ players, readable }: Game, record: GameRecord) {
  const sources = await Promise.all(
    players.map(async ({ id }, seat) =>
      readable.includes(seat) ? (await api<EntrySource>("GET", `entries/${id}/source`)).source : null,
    ),
  );
  await openInDebugger({ record, sources, names: players.map(({ name }) => name) });
}

export function GameScreen({ id }: ScreenProps) {
  const remote = useApi<Game>(`games/${id}`);
  const game = remote.value;
  if (!game) return <Pending remote={remote} />;
  const { record, players, tournament } = game;
  return (
    <>
      <Heading title={`Game ${game.id}`}>
        {record && game.readable.length > 0 && (
          <Action variant="primary" icon="bug" run={() => debug(game, record)}>
            Open in the debugger
          </Action>
        )}
      </Heading>
      <div class="row arena-lineup">
        {players.map((player, seat) => (
          <PlayerName key={seat} player={player} linked={!tournament} />
        ))}
        {tournament && <a href={`#/arena/tournaments/${tournament}`}>Tournament</a>}
        <span class="muted">{formatTime(game.playedAt)}</span>
      </div>
      {record ? (
        <div class="card padded arena-replay">
          <Replay engine={engine} record={record} names={players.map(fullName)} />
        </div>
      ) : (
        <Notice>This game's replay has expired. Its result still counts.</Notice>
      )}
    </>
  );
}
