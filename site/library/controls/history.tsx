import { useState } from "preact/hooks";
import { Button, Dialog, formatTime, Loading, Notice, toast, useAsync } from "../../ui/index.ts";
import { editBot, flush } from "../bots.ts";
import { storageProblem } from "../database.ts";
import type { Bot, Version } from "../types.ts";
import { keepVersion, listVersions } from "../versions.ts";
import { Diff } from "./diff.tsx";

export default function History({ bot, onClose }: { bot: Bot; onClose(): void }) {
  const [kept, setKept] = useState<Version>();
  const [chosenId, setChosenId] = useState<string>();
  const [failure, setFailure] = useState<unknown>();
  const { value: versions, error } = useAsync(() => flush().then(() => listVersions(bot.id)), [bot.id, kept]);
  const chosen =
    versions?.find(({ id }) => id === chosenId) ??
    versions?.find(({ source }) => source !== bot.source) ??
    versions?.[0];

  async function restore(version: Version) {
    await keepVersion(bot, "Before restoring");
    editBot(bot.id, { source: version.source });
    toast("Restored. What you had is in the history.", "success");
    onClose();
  }

  const actions = (
    <>
      <Button onClick={() => keepVersion(bot, "Kept by hand").then(setKept, setFailure)}>Keep the present code</Button>
      <Button
        variant="primary"
        icon="history"
        disabled={!chosen || chosen.source === bot.source}
        onClick={() => chosen && restore(chosen).catch(setFailure)}
      >
        Restore this version
      </Button>
    </>
  );
  const problem = failure ?? error;
  return (
    <Dialog title={`History of ${bot.name}`} wide onClose={onClose} actions={actions}>
      {problem !== undefined && <Notice tone="danger">{storageProblem(problem)}</Notice>}
      {!versions && !error && <Loading />}
      {versions?.length === 0 && <p class="empty">No versions yet. They are kept as you edit and run this bot.</p>}
      {chosen && (
        <div class="history">
          <ul aria-label="Versions">
            {versions?.map((version) => (
              <li key={version.id}>
                <button type="button" aria-pressed={version === chosen} onClick={() => setChosenId(version.id)}>
                  {formatTime(version.created)} <span class="muted small">{version.label}</span>
                </button>
              </li>
            ))}
          </ul>
          <div class="stack">
            <p class="muted small">
              {chosen.source === bot.source ? "This is the present code." : "Since then: − was removed, + was added."}
            </p>
            <Diff before={chosen.source} after={bot.source} />
          </div>
        </div>
      )}
    </Dialog>
  );
}
