import type { GameView } from "../../games/view.ts";
import { Button, Icon, Notice } from "../../ui/index.ts";
import { conflicts, flush, saveState, storageFailure } from "../bots.ts";
import { downloadBot } from "../files.ts";
import type { Bot } from "../types.ts";
import "./controls.css";

const words = { saved: "Saved", saving: "Saving", unsaved: "Unsaved" };

export function SaveStatus({ botId }: { botId: string }) {
  const state = saveState(botId);
  return (
    <span
      class="badge save-status"
      data-tone={state === "unsaved" ? "danger" : undefined}
      title={state === "saved" ? "Saved in this browser" : undefined}
    >
      <Icon name={state === "unsaved" ? "warning" : state === "saved" ? "check" : "clock"} size={12} />
      {words[state]}
    </span>
  );
}

/** Says what went wrong with saving a bot, and how to go on. It shows nothing while all is well. */
export function SaveProblem({ bot, view }: { bot: Bot; view: GameView }) {
  if (saveState(bot.id) === "unsaved") {
    const actions = (
      <>
        <Button small icon="download" onClick={() => downloadBot(bot, view)}>
          Download
        </Button>
        <Button small onClick={flush}>
          Try again
        </Button>
      </>
    );
    return (
      <Notice tone="danger" actions={actions}>
        This bot is not saved. {storageFailure.value} Download it to keep it.
      </Notice>
    );
  }
  if (!conflicts.value.includes(bot.id)) return null;
  const dismiss = () => {
    conflicts.value = conflicts.value.filter((id) => id !== bot.id);
  };
  return (
    <Notice tone="warning" actions={<Button small variant="quiet" icon="close" label="Dismiss" onClick={dismiss} />}>
      This bot was changed in two places at once. You see the later text; the other is in its History.
    </Notice>
  );
}
