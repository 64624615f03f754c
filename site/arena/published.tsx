import { formatTime } from "../ui/index.ts";
import { currentAccount } from "./account/sign-in.tsx";
import { api } from "./api.ts";
import { Action, Ask } from "./parts/form.tsx";
import { Card, Heading, PagedTable, Pending } from "./parts/remote.tsx";
import { type ScreenProps, viewOf } from "./parts/screen.ts";
import { Source } from "./parts/source.tsx";
import { useApi, usePaged } from "./parts/use-api.ts";
import { syncState } from "./presence.ts";
import { syncNow } from "./sync/driver.ts";
import type { Publication, SavedBot } from "./types.ts";

function OwnBots({ views, onChange }: Pick<ScreenProps, "views"> & { onChange(): void }) {
  const list = usePaged<SavedBot>("bots", { stamp: syncState.value.kind });
  async function change(method: "PUT" | "DELETE", { id }: SavedBot) {
    await syncNow();
    await api(method, `bots/${id}/publication`);
    list.reload();
    onChange();
  }
  const state = ({ publication, hash, publishedHash }: SavedBot) =>
    publication ? (
      <a href={`#/arena/published/${publication}`}>
        {hash === publishedHash ? "Published" : "Published, since edited"}
      </a>
    ) : (
      "Private"
    );
  const actions = (bot: SavedBot) => (
    <div class="row">
      {bot.hash !== bot.publishedHash && (
        <Ask
          title={`Publish ${bot.name}`}
          submit="Publish it"
          button={{ small: true, children: bot.publication ? "Publish again" : "Publish" }}
          onSubmit={() => change("PUT", bot)}
        >
          <p>
            Anyone will be able to read and fork its source as it is now. Later edits stay private until you publish
            again.
          </p>
        </Ask>
      )}
      {bot.publication && (
        <Action small run={() => change("DELETE", bot)}>
          Make private
        </Action>
      )}
    </div>
  );
  return (
    <Card title="Yours">
      <PagedTable
        label="Your bots"
        list={list}
        empty="Your account holds no bots yet."
        columns={[
          { title: "Bot", cell: ({ name }) => name },
          { title: "Game", cell: ({ game }) => viewOf(views, game).name },
          { title: "Source", cell: state },
          { title: "Change", cell: actions },
        ]}
      />
    </Card>
  );
}

export function PublishedScreen({ views }: ScreenProps) {
  const list = usePaged<Publication>("published?limit=20");
  return (
    <>
      <Heading title="Published bots" />
      <Card title="To read and fork">
        <PagedTable
          label="Published bots"
          list={list}
          empty="Nobody has published a bot yet."
          columns={[
            { title: "Bot", cell: ({ id, name }) => <a href={`#/arena/published/${id}`}>{name}</a> },
            { title: "By", cell: ({ owner }) => owner },
            { title: "Game", cell: ({ game }) => viewOf(views, game).name },
            { title: "Published", cell: ({ publishedAt }) => formatTime(publishedAt) },
          ]}
        />
      </Card>
      {currentAccount() && <OwnBots views={views} onChange={list.reload} />}
    </>
  );
}

export function PublicationScreen({ id, views }: ScreenProps) {
  const remote = useApi<Publication & { source: string }>(`published/${id}`);
  if (!remote.value) return <Pending remote={remote} />;
  const { name, owner, game, source, publishedAt } = remote.value;
  const view = viewOf(views, game);
  return (
    <>
      <Heading title={name} />
      <p class="muted">
        A {view.name} bot by {owner}, published on {formatTime(publishedAt)}.
      </p>
      <Source name={name} source={source} view={view} />
    </>
  );
}
