import { useCallback, useEffect } from "preact/hooks";
import { Loading, Tabs } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { Breakpoints } from "./breakpoints.tsx";
import type { ShownGame } from "./match.ts";
import { canDebug, go, hasDebugger, showFault, startDebugging } from "./navigation.ts";
import { Output } from "./output.tsx";
import { ProfileTable } from "./profile.tsx";
import type { Panel, Seat } from "./seat.ts";
import { Variables } from "./variables.tsx";

interface PanelProps {
  bench: Bench;
  seat: Seat;
  name: string;
}

type GameProps = PanelProps & { game: ShownGame };

function OutputPanel({ bench, seat: { index }, name, game: { record } }: GameProps) {
  return (
    <Output
      label={`${name}’s output`}
      text={record.outputs[index] ?? ""}
      cut={record.outputCut?.includes(index) ?? false}
      faults={record.faults.filter((fault) => fault.seat === index)}
      printed={bench.state.value?.bots[index]?.printed}
      onPick={canDebug(bench, index) ? (offset) => go(bench, { to: "output", seat: index, offset }) : undefined}
      onFault={(fault) => showFault(bench, fault)}
    />
  );
}

function VariablesPanel({ bench, seat: { index }, game }: GameProps) {
  const state = bench.state.value;
  const bot = state?.bots[index];
  const read = useCallback(
    async (array: number, from: number, count: number) =>
      state && game.debugger.elements(state, { seat: index, array, from, count }),
    [game, index, state],
  );
  if (!bot) {
    return (
      <p class="empty">
        <button type="button" class="link" onClick={() => startDebugging(bench)}>
          Start debugging
        </button>{" "}
        to see the call stack and every variable, at any tick.
      </p>
    );
  }
  return (
    <Variables
      bot={bot}
      before={game.debugger.previous?.bots[index]}
      read={read}
      onReveal={(line) => bench.reveal(index, line)}
    />
  );
}

function ProfilePanel({ bench, seat: { index }, name, game }: GameProps) {
  useEffect(() => void game.debugger.profile(), [game]);
  const profile = game.debugger.profiles.value?.[index];
  if (!profile) return game.debugger.failure.value ? null : <Loading>Counting ticks…</Loading>;
  return (
    <ProfileTable
      label={`${name}’s ticks by function`}
      profile={profile}
      onReveal={(line) => bench.reveal(index, line)}
    />
  );
}

const beforeAGame = {
  output: "What this bot prints will show here.",
  variables: "Press Debug to step through a game, forwards and backwards.",
  profile: "Run a game to see which lines spend this bot’s clock.",
};

function Content(props: PanelProps) {
  const { bench, seat } = props;
  const game = bench.match.game.value;
  const panel = seat.panel.value;
  if (panel === "breakpoints") return <Breakpoints seat={seat} onReveal={(line) => bench.reveal(seat.index, line)} />;
  if (!game) return <p class="empty">{beforeAGame[panel]}</p>;
  if (panel === "output") return <OutputPanel {...props} game={game} />;
  if (!canDebug(bench, seat.index)) return <p class="empty">This seat had no source in the game on the board.</p>;
  return panel === "variables" ? <VariablesPanel {...props} game={game} /> : <ProfilePanel {...props} game={game} />;
}

/** What lies under a seat's editor. */
export function SeatPanel(props: PanelProps & { share: number }) {
  const { bench, seat, name, share } = props;
  const count = seat.breakpoints.value.length;
  const tabs: { id: Panel; label: string }[] = [
    { id: "output", label: "Output" },
    { id: "variables", label: "Variables" },
    { id: "breakpoints", label: count ? `Breakpoints (${count})` : "Breakpoints" },
    { id: "profile", label: "Profile" },
  ];
  const show = (panel: Panel) => {
    seat.panel.value = panel;
  };
  return (
    <div class="seat-panel" style={{ height: `${share}%` }}>
      <Tabs
        label={`${name}’s panels`}
        tabs={hasDebugger(bench) ? tabs : tabs.slice(0, 1)}
        value={seat.panel.value}
        onChange={show}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <div class="seat-panel-body" role="tabpanel" aria-label={`${name}’s ${seat.panel.value}`} tabIndex={0}>
        <Content {...props} />
      </div>
    </div>
  );
}
