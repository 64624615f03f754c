import { useState } from "preact/hooks";
import { navigate } from "../app/router.ts";
import { arenaPresent } from "../arena/presence.ts";
import { ShareGame } from "../library/controls.ts";
import { Button, Menu, type MenuItem, toast } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { DebugBar } from "./debug-bar.tsx";
import { Embed } from "./embed.tsx";
import { hasDebugger, startDebugging, stopDebugging } from "./navigation.ts";
import { NumberField } from "./number-field.tsx";
import { OpeningDialog } from "./opening-dialog.tsx";
import type { Seat } from "./seat.ts";
import { ShortcutsDialog } from "./shortcuts.tsx";

/** The seat whose bot the user is working on: the one edited last, before any example or unchanged copy of one. */
function challengerOf({ seats, view }: Bench) {
  const edited = ({ bot }: Seat) =>
    view.starters.some(({ source }) => source === bot?.source) ? 0 : (bot?.updated ?? 0);
  const own = seats.filter((seat) => seat.bot).sort((a, b) => edited(b) - edited(a));
  return own[0] ?? seats.find((seat) => seat.occupant.value.kind === "example");
}

function openSeries(bench: Bench) {
  // A series is between two; a game of more seats charts its own.
  if (bench.seats.length > 2) return navigate(`${bench.view.route}/chart`);
  const challenger = challengerOf(bench);
  const query = new URLSearchParams({ game: bench.view.id });
  const [bot, rival] = [challenger?.own(), bench.seats.find((seat) => seat !== challenger)];
  if (bot) query.set("bot", bot.id);
  const house = rival?.occupant.value.kind === "house";
  const id = house ? rival.occupant.value.id : rival?.own()?.id;
  if (id) query.set(house ? "rival" : "against", id);
  navigate(`#/series?${query}`);
}

function Setup({ bench, onOpening }: { bench: Bench; onOpening(): void }) {
  const opening = bench.opening.value.split(" ").filter(Boolean).length;
  const setSeed = (seed: number) => {
    bench.seed.value = seed;
  };
  const reroll = () => {
    setSeed(Math.floor(Math.random() * 100000));
    void bench.run();
  };
  return (
    <div class="toolbar-setup">
      <Button variant="quiet" icon="swap" label="Swap seats" onClick={() => bench.swap()}>
        <span class="wide-only">Swap seats</span>
      </Button>
      <NumberField label="Seed" value={bench.seed.value} onChange={setSeed} />
      <Button variant="quiet" icon="dice" label="Run with a new seed" onClick={reroll} />
      {opening > 0 && (
        <span class="toolbar-opening">
          <Button small variant="quiet" icon="flag" title={bench.opening.value} onClick={onOpening}>
            Opening: {opening} {opening === 1 ? "action" : "actions"}
          </Button>
          <Button small variant="quiet" icon="close" label="Clear the opening" onClick={() => bench.setOpening("")} />
        </span>
      )}
    </div>
  );
}

export function Toolbar({ bench, layouts }: { bench: Bench; layouts: MenuItem[] }) {
  const [dialog, setDialog] = useState<"share" | "embed" | "opening" | "shortcuts">();
  const { match, view } = bench;
  const state = bench.state.value;
  const game = match.game.value;
  const close = () => setDialog(undefined);
  const enterLadder = () => navigate(`#/arena/enter?bot=${challengerOf(bench)?.own()?.id ?? ""}`);
  const share = () => (game ? setDialog("share") : toast("Run a game first, and then share it."));
  const items: (MenuItem | false)[] = [
    { label: "Run a series", icon: "chart", onSelect: () => openSeries(bench) },
    arenaPresent.value && { label: "Enter the ladder", icon: "trophy", onSelect: enterLadder },
    view.openings && { label: "Set an opening…", icon: "flag", onSelect: () => setDialog("opening") },
    { label: "Share this game…", icon: "link", divided: true, onSelect: share },
    { label: "Embed…", icon: "code", onSelect: () => setDialog("embed") },
    ...layouts,
    {
      label: "Keyboard shortcuts",
      icon: "keyboard",
      divided: layouts.length === 0,
      onSelect: () => setDialog("shortcuts"),
    },
  ];

  return (
    <div class="toolbar">
      <Button
        variant="primary"
        class="toolbar-run"
        icon="play"
        title="Run (Ctrl+Enter)"
        busy={match.busy.value}
        onClick={() => bench.run()}
      >
        Run
      </Button>
      {hasDebugger(bench) && (
        <Button
          icon={state ? "stop" : "bug"}
          title="Start or stop debugging (Ctrl+Shift+Enter)"
          onClick={() => (state ? stopDebugging(bench) : startDebugging(bench))}
        >
          {state ? "Stop debugging" : "Debug"}
        </Button>
      )}
      {state ? (
        <DebugBar bench={bench} state={state} />
      ) : (
        <Setup bench={bench} onOpening={() => setDialog("opening")} />
      )}
      <div class="toolbar-end">
        {match.busy.value && (
          <Button
            class="toolbar-cancel"
            variant="quiet"
            icon="close"
            label="Cancel this game"
            onClick={() => match.cancel()}
          />
        )}
        <Button class="wide-only" variant="quiet" icon="chart" onClick={() => openSeries(bench)}>
          Run a series
        </Button>
        <Button class="wide-only" variant="quiet" icon="link" onClick={share}>
          Share
        </Button>
        <Button class="wide-only" variant="quiet" icon="code" onClick={() => setDialog("embed")}>
          Embed
        </Button>
        <Menu variant="quiet" icon="more" label="More" items={items.filter((item) => item !== false)} />
      </div>
      {dialog === "share" && game && (
        <ShareGame game={{ record: game.record, names: game.names, sources: game.sources }} onClose={close} />
      )}
      {dialog === "embed" && <Embed bench={bench} onClose={close} />}
      {dialog === "opening" && <OpeningDialog bench={bench} onClose={close} />}
      {dialog === "shortcuts" && <ShortcutsDialog onClose={close} />}
    </div>
  );
}
