import { findView } from "../games/registry.ts";
import type { Caller, GameView, PlayedGame } from "../games/view.ts";
import { readLink } from "../library/share/link.ts";
import { isRecord } from "../library/share/record-shape.ts";
import { entryOf } from "../runtime/entry.ts";
import { messageOf } from "../runtime/error.ts";
import type { Entry, GameRecord } from "../runtime/protocol/games.ts";
import { packedLink } from "./packed-link.ts";
import type { Settings } from "./types.ts";

/** An element's settings, checked, with its code fetched. */
export interface Setup {
  view: GameView;
  seat: number;
  seed: number;
  opening: string;
  /** The code that the page gave. */
  original: string;
  replay?: PlayedGame;
}

export interface Player {
  name: string;
  entry: Entry;
  source: string | null;
}

async function download(address: string): Promise<string> {
  try {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return (await response.text()).replace(/\r\n?/g, "\n");
  } catch (error) {
    throw new Error(`${address} could not be loaded (${messageOf(error)}).`);
  }
}

export function replayOf(record: unknown, names: string[] = []): PlayedGame {
  if (!isRecord(record)) throw new Error("This is not the record of a game.");
  return { record: record as GameRecord, names, sources: (record as GameRecord).outputs.map(() => null) };
}

async function loadReplay(address: string): Promise<PlayedGame> {
  const packed = packedLink.exec(address)?.[1];
  if (!packed) return replayOf(await new Response(await download(address)).json().catch(() => undefined));
  const shared = await readLink(packed);
  if ("game" in shared) return shared.game;
  throw new Error("The replay attribute holds a link to a bot, not to a game.");
}

function wholeNumber(name: string, text: string | undefined, most: number): number {
  const value = Number(text ?? 0);
  if (Number.isInteger(value) && value >= 0 && value <= most) return value;
  throw new Error(`The ${name} attribute must be a whole number from 0 to ${most}, not "${text}".`);
}

export async function loadSetup({ attributes, text }: Settings): Promise<Setup> {
  const replay = attributes.replay ? await loadReplay(attributes.replay) : undefined;
  const view = await findView(replay?.record.game ?? attributes.game ?? "hexidor");
  return {
    view,
    replay,
    seat: wholeNumber("seat", attributes.seat, view.seats.length - 1),
    seed: wholeNumber("seed", attributes.seed, Number.MAX_SAFE_INTEGER),
    opening: attributes.opening ?? "",
    original: attributes.src ? await download(attributes.src) : text || (view.starters[0]?.source ?? ""),
  };
}

/** One for each seat but the reader's. Too few are repeated, and with none the game's example bots play. */
export async function loadOpponents(engine: Caller, { attributes, inline }: Settings, view: GameView) {
  const spare = [...inline];
  const written = ({ name, source }: { name: string; source: string }): Player => ({ name, source, entry: { source } });

  async function load(word: string): Promise<Player> {
    if (word === "inline") {
      const bot = spare.shift();
      if (!bot) throw new Error('The opponent attribute says "inline", but a child with slot="opponent" is missing.');
      return written(bot);
    }
    const entry = entryOf(word);
    if (!("house" in entry)) return written({ name: word.replace(/.*\/|\.\w+$/g, ""), source: await download(word) });
    const bot = (await engine.call("house", { game: view.id })).find(({ id }) => id === entry.house);
    return { name: bot?.name ?? word, source: bot?.source ?? null, entry };
  }

  const words = attributes.opponent?.match(/\S+/g) ?? inline.map(() => "inline");
  const given = words.length > 0 ? await Promise.all(words.map(load)) : view.starters.slice(1).map(written);
  return view.seats.slice(1).map((_, index) => given[index % given.length] as Player);
}
