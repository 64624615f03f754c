import { seatColors } from "../games/players.tsx";
import { BotMenu, dropBots, SaveProblem, SaveStatus } from "../library/controls.ts";
import type { Bot } from "../library/index.ts";
import { Button, Icon, Loading, type MenuItem, Notice, preference } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { hasDebugger, startDebugging } from "./navigation.ts";
import { Picker } from "./picker.tsx";
import type { Seat } from "./seat.ts";
import { SeatEditor } from "./seat-editor.tsx";
import { SeatPanel } from "./seat-panel.tsx";
import { Splitter } from "./splitter.tsx";

const watchingShare = preference("panel.watching", 28);
const debuggingShare = preference("panel.debugging", 42);

interface SeatProps {
  bench: Bench;
  seat: Seat;
}

function Status({ seat }: { seat: Seat }) {
  const { kind, id, source } = seat.occupant.value;
  if (kind === "bot") return <SaveStatus botId={id} />;
  if (source === undefined) return null;
  if (kind === "example") {
    return (
      <span class="badge" title="Your first change saves a copy in My bots">
        Example
      </span>
    );
  }
  return (
    <Button small icon="edit" onClick={() => seat.own()}>
      Edit a copy
    </Button>
  );
}

/** Stands in for the editor of a player who has no source. */
function WithoutSource({ bench, seat }: SeatProps) {
  const { kind, name } = seat.occupant.value;
  if (kind === "house" && !bench.house.value) return <Loading />;
  return (
    <div class="seat-blank">
      <Icon name={kind === "person" ? "user" : kind === "house" ? "bot" : "lock"} size={36} />
      <h2>{kind === "person" ? "You play this seat" : name}</h2>
      {kind === "person" && <p>{bench.view.personHint}</p>}
      {kind === "person" && bench.view.personNotes?.map((note) => <p key={note}>{note}</p>)}
      {kind === "house" && <p>It is built into the engine, and has no script to show.</p>}
      {kind === "guest" && <p>This game holds its actions, but not its source.</p>}
    </div>
  );
}

export function SeatCard({ bench, seat, visible }: SeatProps & { visible: boolean }) {
  const { view } = bench;
  const style = view.seats[seat.index];
  const name = style?.name ?? "";
  const { bot } = seat;
  const { kind, id, source } = seat.occupant.value;
  const house = kind === "house" ? bench.house.value?.find((candidate) => candidate.id === id) : undefined;
  const debugging = bench.state.value !== undefined;
  const share = debugging ? debuggingShare : watchingShare;
  const stale = bench.match.game.value && !bench.isCurrent(seat);
  const open = (opened: Bot) => bench.seatBot(opened, seat);
  const extra: MenuItem[] = [];
  if (!bot && source !== undefined) extra.push({ label: "Save to My bots", icon: "file", onSelect: () => seat.own() });

  return (
    <section class="card seat" aria-label={name} hidden={!visible} style={seatColors(style)} {...dropBots(view, open)}>
      <div class="seat-head">
        <span class="seat-name">{name}</span>
        <Picker bench={bench} seat={seat} />
        <Status seat={seat} />
        <BotMenu view={view} bot={bot} onOpen={open} extra={extra} label={`${name}’s bot actions`} />
      </div>
      {bot && <SaveProblem bot={bot} view={view} />}
      {house && <p class="panel-note seat-about">{house.description}</p>}
      {source === undefined ? (
        <WithoutSource bench={bench} seat={seat} />
      ) : (
        <>
          <SeatEditor bench={bench} seat={seat} source={source} visible={visible} />
          {stale && hasDebugger(bench) && (debugging || seat.panel.value === "profile") && (
            <Notice
              tone="warning"
              actions={
                <Button small onClick={() => (debugging ? startDebugging(bench) : bench.run())}>
                  Play again
                </Button>
              }
            >
              This game was played before your edit.
            </Notice>
          )}
          <Splitter label={`Height of ${name}’s panels`} share={share} />
          <SeatPanel bench={bench} seat={seat} name={name} share={share.value} />
        </>
      )}
    </section>
  );
}
