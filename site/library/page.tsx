import { navigate, type PageProps } from "../app/router.ts";
import { extensionOf } from "../games/extension.ts";
import { allViews } from "../games/registry.ts";
import type { GameView } from "../games/view.ts";
import { Button, Loading, Menu, messageOf, Notice, toast, useAsync } from "../ui/index.ts";
import { exportEverything, importEverything } from "./archive.ts";
import { bots, flush, loaded, storageFailure } from "./bots.ts";
import { newBot } from "./controls/bot-menu.tsx";
import { downloadText } from "./download.ts";
import { chooseFiles, dropFiles, openFiles, workbenchLink } from "./files.ts";
import { BotList, counted } from "./list.tsx";
import { Received } from "./share/received.tsx";
import "./page.css";

const isArchive = (file: File) => /\.json$/i.test(file.name);

async function takeFiles(files: File[], views: GameView[]) {
  const opened = await openFiles(
    files.filter((file) => !isArchive(file)),
    views,
  );
  if (opened.length > 0) toast(`Added ${counted(opened.length, "bot")}.`, "success");
  for (const file of files.filter(isArchive)) {
    await importEverything(file).then(
      (added) => toast(`Imported ${counted(added.length, "new bot")}. Nothing of yours was changed.`, "success"),
      (error) => toast(`${file.name} was not imported: ${messageOf(error)}`, "danger"),
    );
  }
}

async function exportAll() {
  const { text, whole } = await exportEverything();
  downloadText(`hexarena-${new Date().toISOString().slice(0, 10)}.json`, text, "application/json");
  if (!whole) toast("Storage could not be read, so the export holds only the bots in this list.", "warning");
}

function MyBots({ views }: { views: GameView[] }) {
  const take = (files: File[]) => takeFiles(files, views);
  const extensions = views.map(extensionOf);
  const newBots = views.map((view) => ({
    label: `${view.name} bot`,
    onSelect: () => navigate(workbenchLink(newBot(view), view)),
  }));
  return (
    <div class="page my-bots" {...dropFiles(take)}>
      <div class="row">
        <h1>My bots</h1>
        <Button icon="upload" onClick={() => chooseFiles([...extensions, ".txt", ".json"], take)}>
          Import
        </Button>
        <Button icon="download" onClick={exportAll}>
          Export all
        </Button>
        <Menu variant="primary" icon="plus" label="New bot" items={newBots}>
          New bot
        </Menu>
      </div>
      <p class="muted">
        Bots are saved in this browser as you type. Drop {extensions.join(" or ")} files, or an export, on this page to
        add them.
      </p>
      {storageFailure.value && (
        <Notice tone="danger" actions={<Button onClick={flush}>Try again</Button>}>
          {storageFailure.value} Export your bots before you close this tab.
        </Notice>
      )}
      {bots.value.length > 0 ? (
        <BotList views={views} />
      ) : (
        <p class="card empty">
          No bots yet. Start a new one, or let <a href="#/learn">the tutorial</a> lead you to your first.
        </p>
      )}
    </div>
  );
}

export default function LibraryPage({ path: [screen, packed = ""] }: PageProps) {
  const { value: views, error } = useAsync(allViews, []);
  if (error) throw error;
  if (!views || !loaded.value) return <Loading />;
  if (screen !== "shared") return <MyBots views={views} />;
  return (
    <div class="page">
      <Received packed={packed} />
    </div>
  );
}
