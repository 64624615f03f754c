import { navigate } from "../../app/router.ts";
import { Editor } from "../../editor/index.ts";
import type { GameView } from "../../games/view.ts";
import { downloadBot, workbenchLink } from "../../library/files.ts";
import { createBot } from "../../library/index.ts";
import { Button } from "../../ui/index.ts";
import { Card } from "./remote.tsx";

/** Source from the arena, to read and to fork. */
export function Source({ name, source, view }: { name: string; source: string; view: GameView }) {
  const fork = () => navigate(workbenchLink(createBot({ game: view.id, name, source }), view));
  const actions = (
    <>
      <Button icon="download" onClick={() => downloadBot({ name, source }, view)}>
        Download
      </Button>
      <Button variant="primary" icon="copy" onClick={fork}>
        Fork to My bots
      </Button>
    </>
  );
  return (
    <Card title="Source" actions={actions}>
      <div class="arena-source">
        <Editor value={source} label={`Source of ${name}`} language={view.language} readOnly />
      </div>
    </Card>
  );
}
