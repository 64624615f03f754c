import { home } from "hexarena:assets";
import { useMemo } from "preact/hooks";
import { Editor } from "../editor/index.ts";
import { extensionOf } from "../games/extension.ts";
import { Stage } from "../games/stage.tsx";
import type { PlayedGame } from "../games/view.ts";
import { downloadText } from "../library/download.ts";
import { linkTo } from "../library/share/link.ts";
import { Button, Icon, Loading, Message, Notice, useAsync } from "../ui/index.ts";
import type { Session } from "./session.ts";
import type { Setup } from "./setup.ts";
import "./playground.css";

const longestOutput = 20_000;
const ignore = () => {}; // The session shows its own failures.

/** Opens the game in the full workbench, when the widget comes from a site that has one. */
function DebugLink({ game }: { game: PlayedGame }) {
  const { value: link } = useAsync(async () => home && linkTo({ game }, home), [game]);
  if (!link || !game.sources.some(Boolean)) return null;
  return (
    <a href={link} target="_blank" rel="noopener">
      Debug this game <Icon name="external" size={12} />
    </a>
  );
}

function Board({ session }: { session: Session }) {
  const shown = session.shown.value;
  if (!shown) return session.failure.value ? null : <Loading>Loading the engine…</Loading>;
  const { view, film, names, game, marks } = shown;
  return (
    <Stage view={view} film={film} names={names} record={game?.record} marks={marks} playback={session.playback}>
      {game && <DebugLink game={game} />}
    </Stage>
  );
}

function Output({ text }: { text: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <pre class="playground-output" tabIndex={0}>
      <span class="muted">{text.length > longestOutput ? "The end of the output" : "Output"}</span>
      {`\n${text.slice(-longestOutput)}`}
    </pre>
  );
}

function Code({ session, setup: { view, seat, original } }: { session: Session; setup: Setup }) {
  const { name = "Your bot", readonly } = session.settings.value.attributes;
  const source = session.source.value;
  const game = session.shown.value?.game;
  const discarded = session.discarded.value;
  const running = session.running.value;
  const run = () => session.run().catch(ignore);
  const error = useMemo(() => {
    const fault = game?.record.faults.find((one) => one.seat === seat && one.line);
    return fault?.line ? { line: fault.line, message: fault.message } : undefined;
  }, [game, seat]);
  const output = game?.record.outputs[seat];

  return (
    <div class="playground-code">
      <div class="row playground-bar">
        <strong class="grow">{name}</strong>
        {session.draft.unsaved.value && (
          <span class="badge" data-tone="danger" role="status" title="This browser's storage is full or forbidden">
            Unsaved
          </span>
        )}
        {source !== original && readonly === undefined && (
          <Button variant="quiet" icon="undo" onClick={() => session.reset().catch(ignore)}>
            Reset
          </Button>
        )}
        {discarded !== undefined && source === original && (
          <Button variant="quiet" icon="undo" onClick={() => session.edit(discarded)}>
            Undo reset
          </Button>
        )}
        <Button
          variant="quiet"
          icon="download"
          label="Download the code"
          onClick={() => downloadText(name + extensionOf(view), source)}
        />
        <Button variant="primary" icon="play" busy={running} onClick={running ? () => session.stop() : run}>
          {running ? "Stop" : "Run"}
        </Button>
      </div>
      <div class="playground-editor">
        <Editor
          value={source}
          label={`Code of ${name}`}
          engine={session.engine}
          game={view.id}
          language={view.language}
          readOnly={readonly !== undefined}
          error={game?.sources[seat] === source ? error : undefined}
          onChange={(edited) => session.edit(edited)}
          onRun={run}
        />
      </div>
      {output && <Output text={output} />}
    </div>
  );
}

export function Playground({ session }: { session: Session }) {
  const setup = session.setup.value;
  const failure = session.failure.value;
  const replayOnly = session.settings.value.attributes.replay !== undefined;
  return (
    <div class="playground" data-replay={replayOnly || undefined}>
      <div class="card playground-panes">
        {setup && !replayOnly && <Code session={session} setup={setup} />}
        <div class="stack playground-board">
          {failure && (
            <Notice
              tone="danger"
              actions={
                <Button small onClick={failure.retry}>
                  Try again
                </Button>
              }
            >
              <Message text={failure.message} />
            </Notice>
          )}
          <Board session={session} />
        </div>
      </div>
    </div>
  );
}
