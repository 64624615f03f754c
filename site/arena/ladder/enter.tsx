import { navigate } from "../../app/router.ts";
import { type Bot, bots, getBot, keepVersion } from "../../library/index.ts";
import { Field, formatNumber, formatTime } from "../../ui/index.ts";
import { SignedIn } from "../account/sign-in.tsx";
import { api } from "../api.ts";
import { Form } from "../parts/form.tsx";
import { isBusy, Status } from "../parts/names.tsx";
import { Card, Heading, PagedTable } from "../parts/remote.tsx";
import { type ScreenProps, viewOf } from "../parts/screen.ts";
import { usePaged } from "../parts/use-api.ts";
import type { Entry } from "../types.ts";

interface EntryFormProps {
  views: ScreenProps["views"];
  /** The bot to offer first. */
  first?: Bot;
  submit: string;
  ticket?: { tournament: string; invitation: string };
  onEntered(entry: Entry): void;
}

/** Submits one of My bots, of any of the views' games. */
export function EntryForm({ views, first, submit, ticket, onEntered }: EntryFormProps) {
  const choices = bots.value.filter(({ game }) => views.some(({ id }) => id === game));
  if (choices.length === 0) {
    return (
      <p>
        You have no bot yet. Write one in <a href={views[0].route}>the workbench</a>, then come back.
      </p>
    );
  }
  async function send({ id = "" }: Record<string, string>) {
    const bot = getBot(id) as Bot;
    const entry = await api<Entry>("POST", "entries", {
      game: bot.game,
      name: bot.name,
      source: bot.source,
      ...ticket,
    });
    // The arena has the source now, so a history that cannot be stored loses nothing.
    keepVersion(bot, ticket ? "Entered a tournament" : "Entered the ladder").catch(() => {});
    onEntered(entry);
  }
  return (
    <Form submit={submit} onSubmit={send}>
      <Field label="Bot">
        <select name="id">
          {[...new Set([first ?? [], choices].flat())].map(({ id, name, game }) => (
            <option key={id} value={id}>
              {name} ({viewOf(views, game).name})
            </option>
          ))}
        </select>
      </Field>
    </Form>
  );
}

function MyEntries({ query, views }: ScreenProps) {
  const list = usePaged<Entry>("entries", { live: ({ items }) => items.some(isBusy) });
  const first = getBot(query.get("bot") ?? "") ?? bots.value.find(({ game }) => game === query.get("game"));
  const place = ({ tournament, game }: Entry) =>
    tournament ? <a href={`#/arena/tournaments/${tournament}`}>A tournament</a> : `${viewOf(views, game).name} ladder`;
  return (
    <>
      <Card title="Enter a bot">
        <p class="muted">
          The arena takes a private copy of the bot as it is now. If that gets through a trial game without a fault, it
          replaces your entry in that game and plays its placement games at once.
        </p>
        <EntryForm
          views={views}
          first={first}
          submit="Enter the ladder"
          onEntered={({ id }) => navigate(`#/arena/entries/${id}`)}
        />
      </Card>
      <Card title="So far">
        <PagedTable
          label="My entries"
          list={list}
          empty="You have entered nothing yet."
          columns={[
            { title: "Bot", cell: ({ id, name }) => <a href={`#/arena/entries/${id}`}>{name}</a> },
            { title: "Status", cell: (entry) => <Status entry={entry} /> },
            { title: "In", cell: place },
            { title: "Rank", numeric: true, cell: ({ rank }) => rank ?? "–" },
            {
              title: "Games",
              numeric: true,
              cell: ({ games, tournament }) => (tournament ? "–" : formatNumber(games)),
            },
            { title: "Entered", cell: ({ createdAt }) => formatTime(createdAt) },
          ]}
        />
      </Card>
    </>
  );
}

export function EnterScreen(props: ScreenProps) {
  return (
    <>
      <Heading title="My entries" />
      <SignedIn why="Sign in to enter the ladder. The bots in this browser come with you.">
        {() => <MyEntries {...props} />}
      </SignedIn>
    </>
  );
}
