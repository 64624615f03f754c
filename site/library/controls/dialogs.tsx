import { useState } from "preact/hooks";
import type { GameView } from "../../games/view.ts";
import { Button, Dialog, Field, Notice } from "../../ui/index.ts";
import { deleteBot, editBot } from "../bots.ts";
import { storageProblem } from "../database.ts";
import { downloadBot } from "../files.ts";
import { type Bot, maxNameLength } from "../types.ts";

export interface BotDialogProps {
  bot: Bot;
  view: GameView;
  onClose(): void;
}

export function Rename({ bot, onClose }: BotDialogProps) {
  const [name, setName] = useState(bot.name);
  function submit(event: Event) {
    event.preventDefault();
    editBot(bot.id, { name });
    onClose();
  }
  return (
    <Dialog title="Rename this bot" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <Field label="Name">
          <input
            required
            maxLength={maxNameLength}
            value={name}
            onInput={(event) => setName(event.currentTarget.value)}
            onFocus={(event) => event.currentTarget.select()}
          />
        </Field>
        <div class="row dialog-actions">
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit">
            Rename
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function Delete({ bot, view, onClose }: BotDialogProps) {
  const [failure, setFailure] = useState<string>();
  const remove = () => deleteBot(bot.id).then(onClose, (error) => setFailure(storageProblem(error)));
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button icon="download" onClick={() => downloadBot(bot, view)}>
        Download first
      </Button>
      <Button variant="danger" icon="trash" onClick={remove}>
        Delete
      </Button>
    </>
  );
  return (
    <Dialog title="Delete this bot?" onClose={onClose} actions={actions}>
      <p>
        <strong class="bot-name">{bot.name}</strong> and its history will be gone for good.
      </p>
      {failure && <Notice tone="danger">{failure}</Notice>}
    </Dialog>
  );
}
