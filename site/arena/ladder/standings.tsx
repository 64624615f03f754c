import { navigate } from "../../app/router.ts";
import { formatNumber, Message, Notice, Tabs } from "../../ui/index.ts";
import { currentAccount } from "../account/sign-in.tsx";
import { isBusy, PlayerName, ratingText } from "../parts/names.tsx";
import { Heading, PagedTable } from "../parts/remote.tsx";
import { type ScreenProps, viewOf } from "../parts/screen.ts";
import { useApi, usePaged } from "../parts/use-api.ts";
import type { Entry, Page, Standing } from "../types.ts";

function OwnEntry({ entry }: { entry: Entry }) {
  const link = <a href={`#/arena/entries/${entry.id}`}>{entry.name}</a>;
  if (entry.status === "benched") {
    return (
      <Notice tone="warning">
        Your bot {link} is benched. <Message text={entry.notice ?? ""} />
      </Notice>
    );
  }
  return (
    <Notice tone="success">
      Your bot {link} is {entry.games ? `number ${entry.rank}` : "entered"}
      {entry.placing && ", and still playing its placement games"}.
    </Notice>
  );
}

export function StandingsScreen({ query, views }: ScreenProps) {
  const view = viewOf(views, query.get("game"));
  const entries = useApi<Page<Entry>>(currentAccount() ? "entries" : undefined, {
    live: ({ items }) => items.some(isBusy),
  });
  const own = entries.value?.items.find(
    ({ game, tournament, status }) => game === view.id && !tournament && (status === "active" || status === "benched"),
  );
  const list = usePaged<Standing>(`ladder?game=${view.id}`, { stamp: own?.games });
  const name = (row: Standing) => (
    <>
      <PlayerName player={row} />{" "}
      {row.id === own?.id && (
        <span class="badge" data-tone="info">
          You
        </span>
      )}
    </>
  );
  return (
    <>
      <Heading title="Ladder">
        <a class="button primary" href={`#/arena/enter?game=${view.id}`}>
          Enter a bot
        </a>
      </Heading>
      {own && <OwnEntry entry={own} />}
      <div class="card padded stack arena-standings">
        <Tabs
          label="Game"
          tabs={views.map(({ id, name }) => ({ id, label: name }))}
          value={view.id}
          onChange={(game) => navigate(`#/arena?game=${game}`)}
        />
        <PagedTable
          label={`${view.name} standings`}
          list={list}
          empty="The house bots take their seats within a minute."
          columns={[
            { title: "Rank", cell: ({ rank, games }) => <b>{games ? rank : "–"}</b> },
            { title: "Bot", cell: name },
            { title: "Score", numeric: true, cell: ({ score, games }) => <b>{games ? Math.round(score) : "–"}</b> },
            { title: "Rating", numeric: true, cell: (row) => (row.games ? ratingText(row) : "not yet rated") },
            { title: "Games", numeric: true, cell: ({ games }) => formatNumber(games) },
            { title: "Wins", numeric: true, cell: ({ wins }) => formatNumber(wins) },
          ]}
        />
        <p class="muted small">
          The score is the low end of the rating's range, so a bot climbs by winning and by proving that it was not
          luck.
        </p>
      </div>
    </>
  );
}
