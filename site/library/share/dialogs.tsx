import { useState } from "preact/hooks";
import type { PlayedGame } from "../../games/view.ts";
import { Checkbox, Dialog, formatNumber, messageOf, Notice, useAsync } from "../../ui/index.ts";
import { CopyField } from "../controls/copy-field.tsx";
import { linkTo, type Shared, type SharedBot, withoutCode } from "./link.ts";

const longLink = 8000;

function Link({ shared, inputs }: { shared: Shared; inputs: unknown[] }) {
  const { value: link = "", error } = useAsync(() => linkTo(shared), inputs);
  if (error) return <Notice tone="danger">{messageOf(error)}</Notice>;
  return (
    <>
      <CopyField label="Link" text={link} />
      {link.length > longLink && (
        <Notice tone="warning">This link has {formatNumber(link.length)} characters. Some apps cut such links.</Notice>
      )}
    </>
  );
}

export function ShareBot({ bot: { game, name, source }, onClose }: { bot: SharedBot; onClose(): void }) {
  return (
    <Dialog title="Share this bot" onClose={onClose}>
      <p>The link holds the code as it is now. Anyone who has it can read the bot and take a copy.</p>
      <Link shared={{ bot: { game, name, source } }} inputs={[name, source]} />
    </Dialog>
  );
}

export function ShareGame({ game: { record, names, sources }, onClose }: { game: PlayedGame; onClose(): void }) {
  const [withCode, setWithCode] = useState(true);
  const game = { record, names, sources };
  return (
    <Dialog title="Share this game" onClose={onClose}>
      <p>The link holds the whole game, and needs no account or server.</p>
      <Checkbox label="Include the bots' code and output, for debugging" checked={withCode} onChange={setWithCode} />
      <Link shared={{ game: withCode ? game : withoutCode(game) }} inputs={[record, withCode]} />
    </Dialog>
  );
}
