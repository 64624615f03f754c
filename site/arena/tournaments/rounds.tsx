import { useState } from "preact/hooks";
import { downloadText } from "../../library/index.ts";
import { Button, formatNumber, formatTime, Notice, Table } from "../../ui/index.ts";
import { api } from "../api.ts";
import { Results } from "../ladder/results.tsx";
import { Action } from "../parts/form.tsx";
import { fullName, PlayerName } from "../parts/names.tsx";
import { Card, Pending } from "../parts/remote.tsx";
import { useApi } from "../parts/use-api.ts";
import type { CrossTable, Page, Player, Round, Tournament } from "../types.ts";

type Row = CrossTable["standings"][number];

function Standings({ at, stamp, onPick }: { at: string; stamp: unknown; onPick(player: Player): void }) {
  const remote = useApi<CrossTable>(`${at}/standings`, { stamp });
  if (!remote.value) return <Pending remote={remote} />;
  const { players, standings } = remote.value;
  if (standings.length === 0) return <p class="empty">Nobody entered.</p>;
  const playerOf = ({ entrant }: Row) => players[entrant] as Player;
  const games = (row: Row) => (
    <button
      type="button"
      class="link"
      aria-label={`${row.games} games of ${fullName(playerOf(row))}`}
      onClick={() => onPick(playerOf(row))}
    >
      {row.games}
    </button>
  );
  return (
    <Table
      label="Standings"
      rows={standings}
      columns={[
        { title: "Rank", cell: ({ rank }) => <b>{rank}</b> },
        { title: "Bot", cell: (row) => <PlayerName player={playerOf(row)} linked={false} /> },
        { title: "Points", numeric: true, cell: ({ points }) => <b>{points}</b> },
        { title: "Games", numeric: true, cell: games },
        {
          title: "Elo",
          numeric: true,
          cell: ({ rating }) => rating && `${Math.round(rating.elo)} ± ${Math.round(rating.margin)}`,
        },
        ...standings.map((rival, column) => ({
          title: `v ${playerOf(rival).owner ?? column + 1}`,
          numeric: true,
          cell: ({ against }: Row, row: number) =>
            row === column ? "·" : `${against[column]?.wins}–${against[column]?.losses}`,
        })),
      ]}
    />
  );
}

export function Rounds({ tournament }: { tournament: Tournament }) {
  const path = `tournaments/${tournament.id}/rounds`;
  const remote = useApi<Page<Round>>(`${path}?limit=200`, {
    stamp: tournament,
    live: ({ items }) => items.some(({ pending }) => pending > 0),
  });
  const [chosen, setChosen] = useState<number>();
  const [player, setPlayer] = useState<Player>();
  if (!remote.value) return <Pending remote={remote} />;
  const rounds = remote.value.items;
  const round = rounds.find(({ id }) => id === chosen) ?? rounds[0];
  if (!round) return null;
  const at = `${path}/${round.id}`;
  const hidden = tournament.role !== "organiser" && tournament.hideStandings && tournament.state !== "finished";
  const saveCsv = async () =>
    downloadText(`${tournament.name}.csv`, `\ufeff${await api("GET", `${at}/standings.csv`)}`, "text/csv");
  const actions = (
    <>
      <select aria-label="Round" value={round.id} onChange={(event) => setChosen(Number(event.currentTarget.value))}>
        {rounds.map(({ id, final, startedAt }) => (
          <option key={id} value={id}>
            {final ? "Final" : "Practice"}, {formatTime(startedAt)}
          </option>
        ))}
      </select>
      {!hidden && (
        <Action icon="download" run={saveCsv}>
          CSV
        </Action>
      )}
    </>
  );
  const everyone = player && (
    <Button small icon="close" onClick={() => setPlayer(undefined)}>
      Everyone
    </Button>
  );
  return (
    <>
      <Card title={round.final ? "Final standings" : "Practice standings"} actions={actions}>
        <p class="muted" role="status">
          {formatNumber(round.games - round.pending - round.failed)} of {formatNumber(round.games)} games played.
        </p>
        {round.failed > 0 && (
          <Notice tone="warning">
            The referee could not finish {round.failed} of the games. They score for nobody.
          </Notice>
        )}
        {hidden ? (
          <p class="empty">The standings stay hidden until the end.</p>
        ) : (
          <Standings at={at} stamp={remote.value} onPick={setPlayer} />
        )}
      </Card>
      {!(hidden && round.final) && (
        <Card title={hidden ? "Your games" : player ? `Games of ${fullName(player)}` : "Games"} actions={everyone}>
          <Results path={`${at}/games?entry=${player?.id ?? ""}`} stamp={round.pending} />
        </Card>
      )}
    </>
  );
}
