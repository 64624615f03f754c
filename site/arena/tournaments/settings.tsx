import { Field } from "../../ui/index.ts";
import type { Tournament } from "../types.ts";

type Settings = Pick<Tournament, "name" | "deadline" | "gamesPerPair" | "hideStandings">;

/** A time as a datetime-local input holds it. */
const localTime = (time: number) =>
  new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);

export const readSettings = ({ name = "", deadline = "", games, hide }: Record<string, string>): Settings => ({
  name,
  deadline: new Date(deadline).getTime(),
  gamesPerPair: Number(games),
  hideStandings: Boolean(hide),
});

export function Switch({ name, on, children }: { name: string; on?: boolean; children: string }) {
  return (
    <label class="check">
      <input type="checkbox" name={name} defaultChecked={on} />
      {children}
    </label>
  );
}

/** The fields that `readSettings` reads. */
export function SettingsFields({ from }: { from: Settings }) {
  return (
    <>
      <Field label="Name">
        <input name="name" required maxLength={80} defaultValue={from.name} />
      </Field>
      <Field label="Deadline" hint="In your own time zone. The entries freeze then, and the final is played.">
        <input name="deadline" type="datetime-local" required defaultValue={localTime(from.deadline)} />
      </Field>
      <Field
        label="Games per pair"
        hint="A multiple of the game's seats, so that each bot takes each seat equally often."
      >
        <input name="games" type="number" required min={2} max={100} defaultValue={String(from.gamesPerPair)} />
      </Field>
      <Switch name="hide" on={from.hideStandings}>
        Hide the standings from entrants until the end
      </Switch>
    </>
  );
}

const states = { open: ["Open", "success"], playing: ["Playing the final", "info"], finished: ["Finished"] };

export function State({ tournament }: { tournament: Tournament }) {
  const [words, tone] = states[tournament.state];
  return (
    <span class="badge" data-tone={tone}>
      {words}
    </span>
  );
}
