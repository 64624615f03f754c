import { useState } from "preact/hooks";
import type { GameView } from "../games/view.ts";
import { Button, formatNumber, formatTime, Icon } from "../ui/index.ts";
import { bots, saveState } from "./bots.ts";
import { BotMenu } from "./controls/bot-menu.tsx";
import { SaveStatus } from "./controls/status.tsx";
import { workbenchLink } from "./files.ts";
import type { Bot } from "./types.ts";

const pageSize = 50;
const collator = new Intl.Collator(undefined, { numeric: true });

export const counted = (count: number, noun: string) => `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;

function Row({ bot, view }: { bot: Bot; view?: GameView }) {
  return (
    <li>
      <span class="bot-mark">
        <Icon name={view?.language === "javascript" ? "dice" : "hexagon"} size={18} />
      </span>
      <div class="grow">
        {view ? (
          <a class="bot-name" href={workbenchLink(bot, view)}>
            {bot.name}
          </a>
        ) : (
          <span class="bot-name">{bot.name}</span>
        )}
        <p class="muted small">
          {view?.name ?? bot.game} · {counted(bot.source.trimEnd().split("\n").length, "line")} ·{" "}
          {formatTime(bot.updated)}
        </p>
      </div>
      {saveState(bot.id) === "unsaved" && <SaveStatus botId={bot.id} />}
      {view && <BotMenu view={view} bot={bot} label={`Actions for ${bot.name}`} />}
    </li>
  );
}

/** Draws a page of bots at a time, so that thousands are as quick as a few. */
export function BotList({ views }: { views: GameView[] }) {
  const [search, setSearch] = useState("");
  const [game, setGame] = useState("");
  const [order, setOrder] = useState("updated");
  const [limit, setLimit] = useState(pageSize);

  const wanted = search.trim().toLowerCase();
  const matches = ({ name, source }: Bot) => [name, source].some((text) => text.toLowerCase().includes(wanted));
  const found = bots.value.filter((bot) => (!game || bot.game === game) && (!wanted || matches(bot)));
  if (order === "name") found.sort((a, b) => collator.compare(a.name, b.name));

  return (
    <>
      <div class="row">
        <input
          class="bot-search"
          type="search"
          aria-label="Search names and code"
          placeholder="Search names and code"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        <select aria-label="Game" value={game} onChange={(event) => setGame(event.currentTarget.value)}>
          <option value="">All games</option>
          {views.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <select aria-label="Order" value={order} onChange={(event) => setOrder(event.currentTarget.value)}>
          <option value="updated">Latest first</option>
          <option value="name">By name</option>
        </select>
        <span class="muted small" role="status">
          {counted(found.length, "bot")}
        </span>
      </div>
      {found.length === 0 ? (
        <p class="card empty">No bot matches.</p>
      ) : (
        <ul class="card bot-list" aria-label="Bots">
          {found.slice(0, limit).map((bot) => (
            <Row key={bot.id} bot={bot} view={views.find(({ id }) => id === bot.game)} />
          ))}
        </ul>
      )}
      {found.length > limit && <Button onClick={() => setLimit(limit * 2)}>Show more</Button>}
    </>
  );
}
