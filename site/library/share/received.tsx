import { navigate } from "../../app/router.ts";
import { openInDebugger } from "../../games/open.ts";
import { findView } from "../../games/registry.ts";
import type { GameView } from "../../games/view.ts";
import { Button, Loading, messageOf, Notice, useAsync } from "../../ui/index.ts";
import { bots, createBot } from "../bots.ts";
import { downloadBot, workbenchLink } from "../files.ts";
import { readLink, type SharedBot } from "./link.ts";

function ReceivedBot({ bot, view }: { bot: SharedBot; view: GameView }) {
  const same = bots.value.find((mine) => mine.game === bot.game && mine.source === bot.source);
  return (
    <>
      <h1 class="bot-name">{bot.name || "A shared bot"}</h1>
      <div class="row">
        <p class="grow muted">Someone shared this {view.name} bot. Taking a copy changes none of your own.</p>
        <Button icon="download" onClick={() => downloadBot(bot, view)}>
          Download
        </Button>
        <Button variant="primary" onClick={() => navigate(workbenchLink(same ?? createBot(bot), view))}>
          {same ? "Open my copy" : "Add to my bots"}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <pre class="card padded bot-source" tabIndex={0}>
        {bot.source}
      </pre>
    </>
  );
}

/** What a share link opens. Nothing is stored until the user asks for it. */
export function Received({ packed }: { packed: string }) {
  const { value, error } = useAsync(async () => {
    const shared = await readLink(packed);
    if ("bot" in shared) return { bot: shared.bot, view: await findView(shared.bot.game) };
    await findView(shared.game.record.game); // so that an unknown game is refused on this page
    await openInDebugger(shared.game, { replace: true });
  }, [packed]);

  if (value) return <ReceivedBot {...value} />;
  return (
    <>
      <h1>A shared link</h1>
      {error ? <Notice tone="danger">{messageOf(error)}</Notice> : <Loading />}
    </>
  );
}
