import type { ComponentType } from "preact";
import type { PageProps } from "../app/router.ts";
import { allViews } from "../games/registry.ts";
import { ready } from "../library/index.ts";
import { Loading, Notice, useAsync } from "../ui/index.ts";
import { AccountScreen } from "./account/screen.tsx";
import { RecoveryCodeDialog } from "./account/sign-in.tsx";
import { EnterScreen } from "./ladder/enter.tsx";
import { EntryScreen } from "./ladder/entry.tsx";
import { GameScreen } from "./ladder/game.tsx";
import { StandingsScreen } from "./ladder/standings.tsx";
import { Heading } from "./parts/remote.tsx";
import type { ScreenProps } from "./parts/screen.ts";
import { arenaPresent, findArena } from "./presence.ts";
import { PublicationScreen, PublishedScreen } from "./published.tsx";
import { TournamentsScreen } from "./tournaments/list.tsx";
import { TournamentScreen } from "./tournaments/screen.tsx";

/** By the first segment of the address: the screen without an id, and the one with. */
const screens = new Map<string, (ComponentType<ScreenProps> | undefined)[]>([
  ["", [StandingsScreen]],
  ["enter", [EnterScreen]],
  ["entries", [undefined, EntryScreen]],
  ["games", [undefined, GameScreen]],
  ["tournaments", [TournamentsScreen, TournamentScreen]],
  ["published", [PublishedScreen, PublicationScreen]],
  ["account", [AccountScreen]],
]);

const links = {
  "": "Ladder",
  enter: "My entries",
  tournaments: "Tournaments",
  published: "Published",
  account: "Account",
};

async function prepare() {
  const [views] = await Promise.all([allViews(), ready, arenaPresent.peek() || findArena()]);
  return views as ScreenProps["views"];
}

export default function ArenaPage({ path: [section = "", id = ""], query }: PageProps) {
  const { value: views, error } = useAsync(prepare, []);
  if (error) throw error;
  if (!views) return <Loading />;
  if (!arenaPresent.value) {
    return (
      <div class="page">
        <Heading title="Arena" />
        <Notice>
          This copy of hexarena runs without accounts or a ladder. <a href="#/manual/hosting">Hosting</a> tells how to
          add them.
        </Notice>
      </div>
    );
  }
  const Screen = screens.get(section)?.[id ? 1 : 0] ?? StandingsScreen;
  const here = Object.hasOwn(links, section) ? section : "";
  return (
    <div class="page arena">
      <nav class="arena-nav" aria-label="Arena">
        {Object.entries(links).map(([to, title]) => (
          <a key={to} href={`#/arena/${to}`} aria-current={to === here || undefined}>
            {title}
          </a>
        ))}
      </nav>
      <Screen key={id} id={encodeURIComponent(id)} query={query} views={views} />
      <RecoveryCodeDialog />
    </div>
  );
}
