import { useState } from "preact/hooks";
import { openInDebugger } from "../../games/open.ts";
import type { GameView } from "../../games/view.ts";
import { Button, Checkbox, formatNumber, formatTime, LineChart, Loading, Message, Notice } from "../../ui/index.ts";
import { api } from "../api.ts";
import { Ask } from "../parts/form.tsx";
import { fullName, isBusy, margin, ownerOf, PlayerName, ratingText, Status } from "../parts/names.tsx";
import { Card, Heading, PagedTable, Pending } from "../parts/remote.tsx";
import { type ScreenProps, viewOf } from "../parts/screen.ts";
import { Source } from "../parts/source.tsx";
import { useApi, usePaged } from "../parts/use-api.ts";
import type { Entry, EntrySource, Page, Rating, Rival } from "../types.ts";
import { Results } from "./results.tsx";

function RatingChart({ entry }: { entry: Entry }) {
  const history = useApi<Page<Rating>>(`entries/${entry.id}/ratings?limit=200`, { stamp: entry.games });
  if (!history.value) return <Pending remote={history} />;
  const { items } = history.value;
  if (items.length < 2) return <p class="empty">The chart starts with the second game.</p>;
  const last = Math.max(entry.games, items.length);
  const line = (side: number) => items.map((item, back) => [last - back, item.rating + side * margin(item)] as const);
  return (
    <LineChart
      label={`Rating over the last ${items.length} games, now ${ratingText(entry)}`}
      xLabel="Games"
      height={240}
      lines={[
        { name: "High end", color: "var(--muted)", dashed: true, points: line(1) },
        { name: "Rating", color: "var(--accent)", points: line(0) },
        { name: "Score", color: "var(--seat-1)", dashed: true, points: line(-1) },
      ]}
    />
  );
}

function Career({ entry }: { entry: Entry }) {
  const [rival, setRival] = useState<Rival>();
  const [lossesOnly, setLossesOnly] = useState(false);
  const rivals = usePaged<Rival>(`entries/${entry.id}/rivals?limit=8`, { stamp: entry.games });
  const figures = {
    Rank: (entry.games && entry.rank) || "–",
    Rating: ratingText(entry),
    Games: formatNumber(entry.games),
    Wins: formatNumber(entry.wins),
  };
  const filters = (
    <>
      {rival && (
        <Button small icon="close" onClick={() => setRival(undefined)}>
          All rivals
        </Button>
      )}
      <Checkbox label="Losses only" checked={lossesOnly} onChange={setLossesOnly} />
    </>
  );
  const pick = (row: Rival) => (
    <button
      type="button"
      class="link"
      aria-label={`${row.games} games against ${row.name}`}
      onClick={() => setRival(row)}
    >
      {formatNumber(row.games)} games
    </button>
  );
  return (
    <>
      <dl class="arena-figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name} class="card padded">
            <dt class="muted small">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <div class="columns">
        <Card title="Rating">
          <RatingChart entry={entry} />
        </Card>
        <Card title="Head to head">
          <PagedTable
            label="Head to head"
            list={rivals}
            empty="It has met nobody yet."
            columns={[
              { title: "Rival", cell: (row) => <PlayerName player={row} /> },
              { title: "Won", numeric: true, cell: ({ wins }) => formatNumber(wins) },
              { title: "Lost", numeric: true, cell: ({ losses }) => formatNumber(losses) },
              { title: "Of", numeric: true, cell: pick },
            ]}
          />
        </Card>
      </div>
      <Card title={rival ? `Games against ${fullName(rival)}` : "Games"} actions={filters}>
        <Results
          path={`entries/${entry.id}/games?rival=${rival?.id ?? ""}&only=${lossesOnly ? "lost" : ""}`}
          stamp={entry.games}
          entry={entry.id}
        />
      </Card>
    </>
  );
}

function DebugTrial({
  entry,
  view,
  kept: { source, failedTrial },
}: {
  entry: Entry;
  view: GameView;
  kept: EntrySource;
}) {
  if (!failedTrial) return null;
  const seats = view.seats.map((_, seat) => seat === failedTrial.seat);
  const names = seats.map((own) => (own ? entry.name : "House bot"));
  const open = () =>
    openInDebugger({ record: failedTrial.record, names, sources: seats.map((own) => (own ? source : null)) });
  return (
    <Button icon="bug" onClick={open}>
      Debug the trial
    </Button>
  );
}

export function EntryScreen({ id, views }: ScreenProps) {
  const remote = useApi<Entry>(`entries/${id}`, { live: isBusy });
  const entry = remote.value;
  const kept = useApi<EntrySource>(entry?.mine ? `entries/${id}/source` : undefined, { stamp: entry?.status }).value;
  if (!entry) return <Pending remote={remote} />;
  const view = viewOf(views, entry.game);
  const home = entry.tournament ? `#/arena/tournaments/${entry.tournament}` : `#/arena?game=${view.id}`;
  return (
    <>
      <Heading title={entry.name}>
        <Status entry={entry} />
        {entry.mine && ["active", "benched"].includes(entry.status) && (
          <Ask
            title="Withdraw"
            submit="Withdraw it"
            danger
            onSubmit={() => api("DELETE", `entries/${id}`).then(remote.reload)}
          >
            <p>It plays no more games. If you enter it again, its rating starts afresh.</p>
          </Ask>
        )}
      </Heading>
      <p class="muted">
        By {ownerOf(entry)}, entered in{" "}
        <a href={home}>{entry.tournament ? "a tournament" : `the ${view.name} ladder`}</a> on{" "}
        {formatTime(entry.createdAt)}.
      </p>
      {entry.notice && (
        <Notice tone="warning" actions={kept && <DebugTrial entry={entry} view={view} kept={kept} />}>
          <Message text={entry.notice} />
        </Notice>
      )}
      {entry.status === "trial" && <Loading>The referee is trying it…</Loading>}
      {!entry.tournament && !["trial", "rejected"].includes(entry.status) && <Career entry={entry} />}
      {kept && <Source name={entry.name} source={kept.source} view={view} />}
    </>
  );
}
