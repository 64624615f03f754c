import { useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { CopyField } from "../library/controls/copy-field.tsx";
import { withoutCode } from "../library/share/link.ts";
import { pack } from "../library/share/pack.ts";
import type { Entry, GameRecord } from "../runtime/protocol/games.ts";
import { Checkbox, Dialog, Field, messageOf, Notice, Tabs, useAsync } from "../ui/index.ts";
import { frameSnippet, type Snippet, scriptSnippet } from "./snippet.ts";

interface EmbedDialogProps {
  view: GameView;
  entries: Entry[];
  names?: string[];
  seed: number;
  opening: string;
  /** With a finished game, the dialog also offers its replay. */
  record?: GameRecord;
  onClose(): void;
}

/** The first seat with source is the reader's. An example bot stands in for a person. */
function playground({ view, entries, names = [], seed, opening }: EmbedDialogProps): Snippet {
  const seat = Math.max(
    0,
    entries.findIndex((entry) => "source" in entry),
  );
  const players = entries.map((entry, index) => ({
    house: "house" in entry ? `house:${entry.house}` : undefined,
    name: names[index] ?? view.seats[index]?.name ?? "",
    source: "source" in entry ? entry.source : (view.starters[index]?.source ?? ""),
  }));
  const rivals = players.toSpliced(seat, 1);
  return {
    attributes: {
      game: view.id !== "hexidor" && view.id,
      name: names[seat] ?? "",
      opponent: rivals.some(({ house }) => house) && rivals.map(({ house }) => house ?? "inline").join(" "),
      seat: seat > 0 && `${seat}`,
      seed: seed !== 0 && `${seed}`,
      opening,
    },
    code: players[seat]?.source ?? "",
    inline: rivals.filter(({ house }) => !house),
  };
}

async function replay(record: GameRecord, names: string[] = []): Promise<Snippet> {
  return {
    attributes: { replay: await pack({ game: withoutCode({ record, names, sources: [] }) }) },
    code: "",
    inline: [],
  };
}

const forms = [
  { id: "script", label: "Script", write: scriptSnippet },
  { id: "frame", label: "Iframe", write: frameSnippet },
];

export default function EmbedDialog(props: EmbedDialogProps) {
  const record = props.record?.waiting === undefined ? props.record : undefined;
  const [form, setForm] = useState("script");
  const [choices, setChoices] = useState({ replayOnly: false, readonly: false, autoplay: false, theme: "" });
  const choose = (change: Partial<typeof choices>) => setChoices({ ...choices, ...change });

  const { value: text = "", error } = useAsync(async () => {
    const { replayOnly, ...attributes } = choices;
    const snippet = replayOnly && record ? await replay(record, props.names) : playground(props);
    Object.assign(snippet.attributes, attributes);
    return forms.find(({ id }) => id === form)?.write(snippet, location.href);
  }, [form, choices]);

  return (
    <Dialog title="Embed in your page" wide onClose={props.onClose}>
      <Tabs label="Form" tabs={forms} value={form} onChange={setForm} />
      <p class="muted">
        {form === "script"
          ? "Fits any width, and your page can hear its events. This site's server must allow other origins to load its files."
          : "For pages that allow no scripts. It works with any server."}{" "}
        <a href="#/manual/widget">More in the manual</a>
      </p>
      <div class="row" style={{ alignItems: "end", columnGap: "20px" }}>
        <Field label="Theme">
          <select value={choices.theme} onChange={(event) => choose({ theme: event.currentTarget.value })}>
            <option value="">Default</option>
            <option value="light">Light</option>
            <option value="dark">Dark</option>
            <option value="auto">The reader's own</option>
          </select>
        </Field>
        <Checkbox label="Play at once" checked={choices.autoplay} onChange={(autoplay) => choose({ autoplay })} />
        <Checkbox label="Read-only" checked={choices.readonly} onChange={(readonly) => choose({ readonly })} />
        {record && (
          <Checkbox
            label="Only the replay, without code"
            checked={choices.replayOnly}
            onChange={(replayOnly) => choose({ replayOnly })}
          />
        )}
      </div>
      {error ? <Notice tone="danger">{messageOf(error)}</Notice> : <CopyField label="Snippet" text={text} rows={10} />}
    </Dialog>
  );
}
