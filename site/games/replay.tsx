import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { GameRecord } from "../runtime/protocol/games.ts";
import { Button, Loading, messageOf, Notice } from "../ui/index.ts";
import { Playback } from "./playback.ts";
import { findView } from "./registry.ts";
import { Stage } from "./stage.tsx";
import type { Caller, Film, GameView } from "./view.ts";

export interface ReplayProps {
  engine: Caller;
  /** Without one, the board is shown as it stands before a game of `game`. */
  record?: GameRecord;
  game?: string;
  names: string[];
  /** True by default. */
  autoplay?: boolean;
  /** Called with a person's action while the record is waiting for one. Play again with it, and pass the new record. */
  onAction?(action: string): void;
  /** Follows the result. */
  children?: ComponentChildren;
}

/** Plays back any game's record. */
export function Replay({ engine, record, game = "hexidor", autoplay = true, ...rest }: ReplayProps) {
  const playback = useMemo(() => new Playback(), []);
  const [shown, setShown] = useState<{ view: GameView; film: Film; record?: GameRecord }>();
  const [failure, setFailure] = useState<string>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let wanted = true;
    async function load() {
      const view = await findView(record?.game ?? game);
      const film = await (record ? view.load(engine, record) : view.preview(engine, ""));
      if (!wanted) return;
      const before = shown?.record;
      const goesOn =
        before?.waiting !== undefined && before.actions.every((action, at) => record?.actions[at] === action);
      playback.load(film.frames.length, view.pace, goesOn ? before.actions.length + 1 : 0);
      if (autoplay) playback.start();
      setShown({ view, film, record });
    }
    setFailure(undefined);
    load().catch((error) => wanted && setFailure(messageOf(error)));
    return () => {
      wanted = false;
      playback.pause();
    };
  }, [engine, record, game, attempt]);

  if (failure) {
    return (
      <Notice tone="danger" actions={<Button onClick={() => setAttempt(attempt + 1)}>Try again</Button>}>
        {failure}
      </Notice>
    );
  }
  return <div class="replay">{shown ? <Stage {...shown} {...rest} playback={playback} /> : <Loading />}</div>;
}
