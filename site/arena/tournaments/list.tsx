import { navigate } from "../../app/router.ts";
import { Field, formatTime } from "../../ui/index.ts";
import { SignedIn } from "../account/sign-in.tsx";
import { api } from "../api.ts";
import { Ask } from "../parts/form.tsx";
import { Card, Heading, PagedTable } from "../parts/remote.tsx";
import { type ScreenProps, viewOf } from "../parts/screen.ts";
import { usePaged } from "../parts/use-api.ts";
import type { Tournament } from "../types.ts";
import { readSettings, SettingsFields, State, Switch } from "./settings.tsx";

const week = 7 * 86_400_000;

async function create(fields: Record<string, string>) {
  const request = { ...readSettings(fields), game: fields.game, shareSource: Boolean(fields.share) };
  navigate(`#/arena/tournaments/${(await api<Tournament>("POST", "tournaments", request)).id}`);
}

function Tournaments({ views }: ScreenProps) {
  const list = usePaged<Tournament>("tournaments");
  const start = (
    <Ask title="New tournament" submit="Create it" button={{ variant: "primary", icon: "plus" }} onSubmit={create}>
      <SettingsFields from={{ name: "", deadline: Date.now() + week, gamesPerPair: 4, hideStandings: false }} />
      <Switch name="share">I will read the entrants' source (the invitation says so)</Switch>
      <Field label="Game">
        <select name="game">
          {views.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </Field>
    </Ask>
  );
  return (
    <Card title="Yours" actions={start}>
      <PagedTable
        label="Your tournaments"
        list={list}
        empty="Run one for a class or club, or follow an invitation link to enter one."
        columns={[
          { title: "Tournament", cell: ({ id, name }) => <a href={`#/arena/tournaments/${id}`}>{name}</a> },
          { title: "State", cell: (tournament) => <State tournament={tournament} /> },
          { title: "Game", cell: ({ game }) => viewOf(views, game).name },
          { title: "Organiser", cell: ({ organiser }) => organiser },
          { title: "Entrants", numeric: true, cell: ({ entrants }) => entrants },
          { title: "Deadline", cell: ({ deadline }) => formatTime(deadline) },
        ]}
      />
    </Card>
  );
}

export function TournamentsScreen(props: ScreenProps) {
  return (
    <>
      <Heading title="Tournaments" />
      <SignedIn why="Sign in to run a tournament for a class or club.">{() => <Tournaments {...props} />}</SignedIn>
    </>
  );
}
