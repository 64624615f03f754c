import { useEffect, useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { bots, listVersions, type Version } from "../library/index.ts";
import type { HouseBot } from "../runtime/protocol/games.ts";
import { Button, Field, formatTime, Icon } from "../ui/index.ts";
import { beatenBy, onBeaten } from "./beaten.ts";
import { SeriesPanel } from "./panel.tsx";
import type { Contender, SavedSeries } from "./saved.ts";
import { letter } from "./words.ts";

interface LineupProps {
  view: GameView;
  house: HouseBot[];
  query: URLSearchParams;
  series?: SavedSeries;
  onStart(id: string): void;
}

interface Choice extends Contender {
  key: string;
}

const keyOf = ({ botId, house }: Partial<Contender>) => (house ? `house:${house}` : `bot:${botId}`);

function useHistory(botId: string | undefined) {
  const [history, setHistory] = useState({ botId, versions: [] as Version[], beaten: new Set<string>() });
  useEffect(() => {
    if (!botId) return;
    const load = async () => {
      const versions = await listVersions(botId).catch(() => []);
      setHistory({ botId, versions, beaten: await beatenBy(botId) });
    };
    void load();
    return onBeaten(load);
  }, [botId]);
  return history.botId === botId ? history : { versions: [], beaten: new Set<string>() };
}

/** Picks the bots of a series from the user's own, their earlier versions and the house. */
export function Lineup({ view, house, query, series, onStart }: LineupProps) {
  const [picked, setPicked] = useState(
    () =>
      series?.contenders.map(keyOf) ?? [
        keyOf({ botId: query.get("bot") ?? "" }),
        keyOf({ botId: query.get("against") ?? "", house: query.get("rival") ?? "" }),
      ],
  );
  const mine = bots.value
    .filter(({ game }) => game === view.id)
    .map(({ id, name, source }): Choice => ({ key: keyOf({ botId: id }), name, source, botId: id }));
  const theirs = house.map(({ id, name, source }): Choice => ({ key: keyOf({ house: id }), name, source, house: id }));
  const first = [...mine, ...theirs].find(({ key }) => key === picked[0]) ?? mine[0] ?? theirs.at(1);
  const { versions, beaten } = useHistory(first?.botId);
  const earlier = versions
    .filter(({ source }) => source !== first?.source)
    .map(({ id, botId, source, created }, index, all): Choice => {
      const name = `${first?.name} v${all.length - index} (${formatTime(created)})`;
      return { key: `version:${id}`, name, source, botId, earlier: true };
    });
  const nextRival = theirs.find(({ house = "" }) => !beaten.has(house)) ?? theirs.at(-1);
  const lineup = view.seats.flatMap((_, place) => {
    const choice = [...mine, ...earlier, ...theirs].find(({ key }) => key === picked[place]);
    return (place === 0 ? first : (choice ?? nextRival)) ?? [];
  });
  const pick = (place: number, key = "") => setPicked(lineup.map((other, at) => (at === place ? key : other.key)));
  const group = (label: string, choices: Choice[]) =>
    choices.length > 0 && (
      <optgroup label={label}>
        {choices.map(({ key, name }) => (
          <option key={key} value={key}>
            {name}
          </option>
        ))}
      </optgroup>
    );

  return (
    <SeriesPanel
      view={view}
      bots={lineup.map(({ key: _, ...contender }) => contender)}
      shown={series?.id}
      onStart={(id) => {
        // The pickers stay as they are, though a first bot's list changes order and a rival gets beaten.
        pick(0, first?.key);
        onStart(id);
      }}
    >
      <div class="series-lineup">
        {lineup.map(({ key }, place) => (
          <Field key={place} label={`Bot ${letter(place)}`}>
            <select value={key} onChange={(event) => pick(place, event.currentTarget.value)}>
              {group("My bots", mine)}
              {place > 0 && group("Earlier versions of A", earlier)}
              {group("House bots", theirs)}
            </select>
          </Field>
        ))}
      </div>
      {first?.botId && view.seats.length === 2 && (
        <fieldset class="row series-rivals" aria-label="Rivals">
          {house.map(({ id, name, description }) => (
            <Button
              key={id}
              small
              title={description}
              aria-pressed={lineup[1]?.house === id}
              onClick={() => pick(1, keyOf({ house: id }))}
            >
              {name}
              {beaten.has(id) && (
                <span class="badge" data-tone="success">
                  <Icon name="check" size={12} /> beaten
                </span>
              )}
            </Button>
          ))}
          {earlier[0] && (
            <Button small icon="history" aria-pressed={!!lineup[1]?.earlier} onClick={() => pick(1, earlier[0]?.key)}>
              Its previous version
            </Button>
          )}
          <span class="muted small">
            {house.filter(({ id }) => beaten.has(id)).length} of {house.length} house bots beaten. It takes a clear win
            over 100 games or more.
          </span>
        </fieldset>
      )}
    </SeriesPanel>
  );
}
