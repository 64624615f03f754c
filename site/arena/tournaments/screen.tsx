import { useState } from "preact/hooks";
import type { GameView } from "../../games/view.ts";
import { Button, Dialog, formatTime, Message, Notice } from "../../ui/index.ts";
import { currentAccount, SignedIn } from "../account/sign-in.tsx";
import { api } from "../api.ts";
import { EntryForm } from "../ladder/enter.tsx";
import { Ask } from "../parts/form.tsx";
import { fullName, isBusy, PlayerName, Status } from "../parts/names.tsx";
import { Card, Heading, PagedTable, Pending } from "../parts/remote.tsx";
import { type ScreenProps, viewOf } from "../parts/screen.ts";
import { Source } from "../parts/source.tsx";
import { useApi, usePaged } from "../parts/use-api.ts";
import type { Entry, EntrySource, Tournament } from "../types.ts";
import { Organiser } from "./organiser.tsx";
import { Rounds } from "./rounds.tsx";
import { State } from "./settings.tsx";

function EntrantSource({ entry, view, onClose }: { entry: Entry; view: GameView; onClose(): void }) {
  const remote = useApi<EntrySource>(`entries/${entry.id}/source`);
  return (
    <Dialog title={fullName(entry)} wide onClose={onClose}>
      {remote.value ? (
        <Source name={fullName(entry)} source={remote.value.source} view={view} />
      ) : (
        <Pending remote={remote} />
      )}
    </Dialog>
  );
}

function Entrants({ tournament, view, onChange }: { tournament: Tournament; view: GameView; onChange(): void }) {
  const path = `tournaments/${tournament.id}/entries`;
  const list = usePaged<Entry>(path, { stamp: tournament, live: ({ items }) => items.some(isBusy) });
  const [reading, setReading] = useState<Entry>();
  const organising = tournament.role === "organiser";
  const actions = (entry: Entry) => (
    <div class="row">
      {entry.mine && <a href={`#/arena/entries/${entry.id}`}>Details</a>}
      {organising && tournament.shareSource && (
        <Button small onClick={() => setReading(entry)}>
          Source
        </Button>
      )}
      {organising && (
        <Ask
          title={`Remove ${fullName(entry)}`}
          submit="Remove it"
          danger
          button={{ small: true, children: "Remove" }}
          onSubmit={() => api("DELETE", `${path}/${entry.id}`).then(onChange)}
        >
          <p>
            Its games leave the standings. Its owner can enter again before the deadline, unless you replace the
            invitation link.
          </p>
        </Ask>
      )}
    </div>
  );
  const status = (entry: Entry) => (
    <>
      <Status entry={entry} /> <Message text={entry.notice ?? ""} />
    </>
  );
  return (
    <Card title={organising ? "Entrants" : "Your entry"}>
      <PagedTable
        label="Entrants"
        list={list}
        empty="No entry yet."
        columns={[
          { title: "Bot", cell: (entry) => <PlayerName player={entry} linked={false} /> },
          { title: "Status", cell: status },
          { title: "Entered", cell: ({ createdAt }) => formatTime(createdAt) },
          { title: "More", cell: actions },
        ]}
      />
      {reading && <EntrantSource entry={reading} view={view} onClose={() => setReading(undefined)} />}
    </Card>
  );
}

export function TournamentScreen({ id, query, views }: ScreenProps) {
  const invitation = query.get("invitation") ?? "";
  const visible = invitation || currentAccount();
  const remote = useApi<Tournament>(
    visible ? `tournaments/${id}?invitation=${encodeURIComponent(invitation)}` : undefined,
    {
      live: ({ state }) => state === "playing",
    },
  );
  const tournament = remote.value;
  if (!tournament) {
    return (
      <>
        <Heading title="Tournament" />
        {visible ? (
          <Pending remote={remote} />
        ) : (
          <SignedIn why="Sign in to see this tournament.">{() => null}</SignedIn>
        )}
      </>
    );
  }
  const { name, organiser, deadline, gamesPerPair, entrants, role, state } = tournament;
  const view = viewOf(views, tournament.game);
  return (
    <>
      <Heading title={name}>
        <State tournament={tournament} />
      </Heading>
      <p class="muted">
        A {view.name} round robin run by {organiser}, with {gamesPerPair} games a pair. Entries{" "}
        {state === "open" ? "close" : "closed"} on {formatTime(deadline)}. Entrants: {entrants}.
      </p>
      <Notice tone={tournament.shareSource ? "warning" : "info"}>
        The organiser {tournament.shareSource ? "can" : "cannot"} read the source of the bots that are entered.
      </Notice>
      <SignedIn why="Sign in to take part.">
        {() => (
          <>
            <div class="columns">
              {role === "organiser" && <Organiser tournament={tournament} onChange={remote.reload} />}
              {state === "open" && (
                <Card title="Enter a bot">
                  <p class="muted">A copy is taken now. Until the deadline, entering again replaces it.</p>
                  <EntryForm
                    views={[view]}
                    submit="Enter the tournament"
                    ticket={{ tournament: tournament.id, invitation }}
                    onEntered={remote.reload}
                  />
                </Card>
              )}
            </div>
            {role !== "invited" && (
              <>
                <Entrants tournament={tournament} view={view} onChange={remote.reload} />
                <Rounds tournament={tournament} />
              </>
            )}
          </>
        )}
      </SignedIn>
    </>
  );
}
