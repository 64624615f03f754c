import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { navigate, type PageProps } from "../app/router.ts";
import { incoming } from "../games/open.ts";
import { seatColors } from "../games/players.tsx";
import type { GameView } from "../games/view.ts";
import { getBot, loaded } from "../library/index.ts";
import { Button, Loading, type MenuItem, Notice, preference, Tabs, toast, useSize } from "../ui/index.ts";
import { Bench } from "./bench.ts";
import { BoardColumn } from "./board-column.tsx";
import { runShortcut } from "./commands.ts";
import { choiceOf } from "./seat.ts";
import { SeatCard } from "./seat-card.tsx";
import { Toolbar } from "./toolbar.tsx";
import "./workbench.css";
import "./toolbar.css";
import "./panels.css";

const roomForBoth = 1120;
const oneEditor = preference("oneEditor", false);

/** A bench outlives its page, so that a look at the manual loses neither the game nor the breakpoints. */
const benches = new Map<string, Bench>();

export function benchFor(view: GameView): Bench {
  const bench = benches.get(view.id) ?? new Bench(view);
  benches.set(view.id, bench);
  return bench;
}

/** Seats the players that a link names: `?bot=ID` from My bots, and `rival=ID` from the house. */
function followLink(bench: Bench, query: URLSearchParams) {
  const [bot, rival] = [query.get("bot"), query.get("rival")];
  if (bot === null && rival === null) return;
  const [first, ...others] = bench.seats;
  bench.dismissGuests();
  if (rival) for (const seat of others) bench.pick(seat, choiceOf({ kind: "house", id: rival }));
  if (bot && getBot(bot)?.game !== bench.view.id) toast("That bot is not in this browser’s My bots.", "warning");
  else if (bot && first) bench.pick(first, choiceOf({ kind: "bot", id: bot }));
  bench.reveal(0);
  navigate(bench.view.route, { replace: true });
}

function SeatTabs({ bench }: { bench: Bench }) {
  const tabs = bench.view.seats.map((style, id) => {
    const line = bench.lineOf(id);
    const label = (
      <>
        <span class="seat-name" style={seatColors(style)}>
          {style.name}
        </span>
        {line ? ` line ${line}` : null}
      </>
    );
    return { id, label };
  });
  return <Tabs label="Seats" tabs={tabs} value={bench.active.value} onChange={(index) => bench.reveal(index)} />;
}

/** Where the board and the code lie one above the other, brings into view the one that has news. */
function useScrollToNews(bench: Bench, root: RefObject<HTMLElement | null>) {
  const game = bench.match.game.value;
  const failure = bench.match.failure.value;
  const debugging = bench.state.value !== undefined;
  useEffect(() => {
    const news = debugging ? ".seat:not([hidden])" : (game || failure) && ".board-column";
    if (news) root.current?.querySelector(news)?.scrollIntoView({ block: "nearest" });
  }, [game, failure, debugging]);
}

function OpenWorkbench({ bench, query }: { bench: Bench; query: URLSearchParams }) {
  const root = useRef<HTMLDivElement>(null);
  const fitsBoth = (useSize(root, "clientWidth") || innerWidth) >= roomForBoth && bench.seats.length === 2;
  const both = fitsBoth && !oneEditor.value;
  const arriving = incoming.value;

  useScrollToNews(bench, root);
  useEffect(() => followLink(bench, query), [bench, query]);
  useEffect(() => void bench.prepare(), [bench]);
  useEffect(() => {
    if (arriving?.record.game !== bench.view.id) return;
    incoming.value = undefined;
    void bench.host(arriving);
  }, [bench, arriving]);
  useEffect(() => {
    // Capturing, so that the editor does not act on the same keys.
    const onKeyDown = (event: KeyboardEvent) => runShortcut(bench, event);
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [bench]);

  const layout: MenuItem = {
    label: both ? "Show one wide editor" : "Show both editors",
    icon: "code",
    divided: true,
    onSelect() {
      oneEditor.value = both;
    },
  };
  return (
    <div ref={root} class="workbench">
      <h1 class="visually-hidden">{bench.view.name} workbench</h1>
      <Toolbar bench={bench} layouts={fitsBoth ? [layout] : []} />
      {bench.hasGuests && (
        <Notice
          actions={
            <Button small onClick={() => bench.dismissGuests()}>
              Back to my bots
            </Button>
          }
        >
          You are looking at a game that was played elsewhere. Your own bots are untouched.
        </Notice>
      )}
      <div class={both ? "bench both" : "bench"}>
        <BoardColumn bench={bench} />
        {!both && <SeatTabs bench={bench} />}
        {bench.seats.map((seat) => (
          <SeatCard key={seat.index} bench={bench} seat={seat} visible={both || seat.index === bench.active.value} />
        ))}
      </div>
    </div>
  );
}

/** Editors for every seat of a game, around its board. */
export function Workbench({ view, query }: PageProps & { view: GameView }) {
  return loaded.value ? <OpenWorkbench bench={benchFor(view)} query={query} /> : <Loading />;
}
