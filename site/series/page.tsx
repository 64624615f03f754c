import { useEffect, useState } from "preact/hooks";
import { navigate, type PageProps } from "../app/router.ts";
import { findView } from "../games/registry.ts";
import type { GameView } from "../games/view.ts";
import { getBot, loaded } from "../library/index.ts";
import { engine } from "../runtime/engine.ts";
import type { GameInfo, HouseBot } from "../runtime/protocol/games.ts";
import { Button, Loading, messageOf, Notice } from "../ui/index.ts";
import { History } from "./history.tsx";
import { Lineup } from "./lineup.tsx";
import { allSeries, listed } from "./store.ts";

export default function SeriesPage({ path: [id], query }: PageProps) {
  const series = allSeries.value.find((saved) => saved.id === id);
  const game = series?.report.game ?? query.get("game") ?? getBot(query.get("bot") ?? "")?.game ?? "hexidor";
  const [setup, setSetup] = useState<{ view: GameView; house: HouseBot[]; games: GameInfo[] }>();
  const [failure, setFailure] = useState<string>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    setFailure(undefined);
    Promise.all([findView(game), engine.call("house", { game }), engine.call("games", {})]).then(
      ([view, house, games]) => wanted && setSetup({ view, house, games: games.filter(({ language }) => language) }),
      (error) => wanted && setFailure(messageOf(error)),
    );
    return () => {
      wanted = false;
    };
  }, [game, attempt]);

  return (
    <div class="page">
      <div class="row">
        <h1 class="grow">Series</h1>
        {setup && (
          <select
            aria-label="Game"
            value={game}
            onChange={(event) => navigate(`#/series?game=${event.currentTarget.value}`)}
          >
            {setup.games.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        )}
      </div>
      <p class="muted">
        One game says little. A series plays many, with each bot in each seat, and says how sure the answer is.{" "}
        <a href="#/manual/series">How to read it</a>
      </p>
      {id && listed.value && !series && <Notice tone="warning">That series is not saved in this browser.</Notice>}
      {failure ? (
        <Notice tone="danger" actions={<Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>}>
          {failure}
        </Notice>
      ) : setup?.view.id === game && loaded.value && listed.value ? (
        <Lineup key={game} {...setup} query={query} series={series} onStart={(id) => navigate(`#/series/${id}`)} />
      ) : (
        <Loading />
      )}
      <History />
    </div>
  );
}
