import { useEffect, useState } from "preact/hooks";
import { bots } from "../library/index.ts";
import { beatenBy } from "../series/beaten.ts";
import type { Bench } from "./bench.ts";
import { choiceOf, type Occupant, type Seat } from "./seat.ts";

/** The house bots that the user's bot in another seat has beaten over a series. */
function useBeaten(bench: Bench, seat: Seat): ReadonlySet<string> | undefined {
  const challenger = bench.seats.find((other) => other !== seat && other.bot)?.bot?.id;
  const [beaten, setBeaten] = useState<Set<string>>();
  useEffect(() => {
    setBeaten(undefined);
    if (challenger) beatenBy(challenger).then(setBeaten);
  }, [challenger]);
  return beaten;
}

export function Picker({ bench, seat }: { bench: Bench; seat: Seat }) {
  const { view } = bench;
  const occupant = seat.occupant.value;
  const beaten = useBeaten(bench, seat);
  const mine = bots.value.filter((bot) => bot.game === view.id).sort((a, b) => a.name.localeCompare(b.name));
  const house = (bench.house.value ?? (occupant.kind === "house" ? [{ ...occupant, difficulty: undefined }] : [])).map(
    ({ id, name, difficulty }) => ({
      id,
      name: `${name}${difficulty ? ` (${difficulty})` : ""}${beaten?.has(id) ? " ✓ beaten" : ""}`,
    }),
  );
  const groups: [label: string, kind: Occupant["kind"], options: { id: string; name: string }[]][] = [
    ["In this game", "guest", occupant.kind === "guest" ? [occupant] : []],
    ["My bots", "bot", mine],
    ["Examples", "example", view.starters.map(({ name }, index) => ({ id: String(index), name }))],
    ["House bots", "house", house],
    ["A person", "person", [{ id: "", name: "You" }]],
  ];
  return (
    <select
      class="picker"
      aria-label={`${view.seats[seat.index]?.name}’s player`}
      value={choiceOf(occupant)}
      onChange={(event) => bench.pick(seat, event.currentTarget.value)}
    >
      {groups.map(
        ([label, kind, options]) =>
          options.length > 0 && (
            <optgroup key={kind} label={label}>
              {options.map(({ id, name }) => (
                <option key={id} value={choiceOf({ kind, id })}>
                  {name}
                </option>
              ))}
            </optgroup>
          ),
      )}
    </select>
  );
}
