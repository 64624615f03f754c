import { reasonText } from "../../series/words.ts";
import type { Column } from "../../ui/index.ts";
import { formatTime } from "../../ui/index.ts";
import { PlayerName } from "../parts/names.tsx";
import { PagedTable } from "../parts/remote.tsx";
import { usePaged } from "../parts/use-api.ts";
import type { Result } from "../types.ts";

/** The other endings are faults, which read the same from either side. */
const endings: Record<string, string> = { goal: "Reached the goal", home: "Got home first" };

interface ResultsProps {
  path: string;
  stamp: unknown;
  /** The ladder entry from whose side they are told. */
  entry?: number;
}

/** A list of games, each a link to its replay. */
export function Results({ path, stamp, entry }: ResultsProps) {
  const list = usePaged<Result>(`${path}&limit=15`, { stamp });
  function outcome({ players, winner }: Result) {
    const victor = winner === null ? undefined : players[winner];
    if (!victor) return <span class="badge">No winner</span>;
    if (!entry) return <PlayerName player={victor} linked={false} />;
    return (
      <span class="badge" data-tone={victor.id === entry ? "success" : "danger"}>
        {victor.id === entry ? "Won" : "Lost"}
      </span>
    );
  }
  function others({ players, winner }: Result) {
    const subject = entry ?? players[winner ?? -1]?.id;
    const rivals = new Map(players.filter(({ id }) => id !== subject).map((player) => [player.id, player]));
    return [...rivals.values()].map((player) => (
      <div key={player.id}>
        <PlayerName player={player} linked={Boolean(entry)} />
      </div>
    ));
  }
  const columns: Column<Result>[] = [
    { title: "Replay", cell: ({ id }) => <a href={`#/arena/games/${id}`}>Game {id}</a> },
    { title: entry ? "Result" : "Winner", cell: outcome },
    { title: "Against", cell: others },
    { title: "Ending", cell: ({ reason }) => endings[reason] ?? reasonText(reason) },
    { title: "Played", cell: ({ playedAt }) => formatTime(playedAt) },
  ];
  return <PagedTable label="Games" list={list} columns={columns} empty="No such games yet." />;
}
