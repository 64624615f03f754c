import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { extensionOf } from "../../games/extension.ts";
import type { GameView } from "../../games/view.ts";
import { Menu, type MenuItem, messageOf, toast } from "../../ui/index.ts";
import { createBot } from "../bots.ts";
import { chooseFiles, downloadBot, openBots } from "../files.ts";
import { ShareBot } from "../share/dialogs.tsx";
import type { Bot } from "../types.ts";
import { type BotDialogProps, Delete, Rename } from "./dialogs.tsx";

export const newBot = (view: GameView) =>
  createBot({ game: view.id, name: "My bot", source: view.starters[0]?.source ?? "" });

interface BotMenuProps {
  view: GameView;
  /** Without one, the menu offers only to make or open a bot. */
  bot?: Bot;
  /** Given a bot that the menu has made. Without it, the menu leaves out New and Open. */
  onOpen?(bot: Bot): void;
  /** The caller's own commands, which come last. */
  extra?: MenuItem[];
  label?: string;
}

/** Everything that can be done with a bot, behind one button. */
export function BotMenu({ view, bot, onOpen, extra = [], label = "Bot actions" }: BotMenuProps) {
  const [open, setOpen] = useState<{ Dialog: ComponentType<BotDialogProps>; botId: string }>();

  const making = (onMade: (bot: Bot) => void): MenuItem[] => [
    { label: "New bot", icon: "plus", onSelect: () => onMade(newBot(view)) },
    {
      label: "Open a file…",
      icon: "upload",
      onSelect: () => chooseFiles([extensionOf(view), ".txt"], openBots(view, onMade)),
    },
  ];

  function changing(bot: Bot): MenuItem[] {
    const show = (Dialog: ComponentType<BotDialogProps>) => setOpen({ Dialog, botId: bot.id });
    const showHistory = () =>
      import("./history.tsx").then(
        (history) => show(history.default),
        (error) => toast(`The history could not be shown: ${messageOf(error)}`, "danger"),
      );
    function duplicate() {
      const copy = createBot(bot);
      onOpen?.(copy);
    }
    return [
      { label: "Rename…", icon: "edit", divided: onOpen !== undefined, onSelect: () => show(Rename) },
      { label: "Duplicate", icon: "copy", onSelect: duplicate },
      { label: "History…", icon: "history", onSelect: showHistory },
      { label: "Download", icon: "download", onSelect: () => downloadBot(bot, view) },
      { label: "Share this bot…", icon: "link", onSelect: () => show(ShareBot) },
      { label: "Delete…", icon: "trash", onSelect: () => show(Delete) },
    ];
  }

  const items = [...(onOpen ? making(onOpen) : []), ...(bot ? changing(bot) : []), ...extra];
  return (
    <>
      <Menu variant="quiet" icon="more" label={label} items={items} />
      {bot && open?.botId === bot.id && <open.Dialog bot={bot} view={view} onClose={() => setOpen(undefined)} />}
    </>
  );
}
