import "../ui/index.ts"; // The tokens and base styles come before any component's.
import styles from "hexarena:widget-styles";
import { render } from "preact";
import { createEngine } from "../runtime/engine.ts";
import type { GameRecord } from "../runtime/protocol/games.ts";
import { Playground } from "./playground.tsx";
import { Session } from "./session.ts";
import { replayOf } from "./setup.ts";
import type { Emit, Settings } from "./types.ts";

/** The loaded part of a widget, as its element drives it. */
export interface Mounted {
  attach(settings: Settings): void;
  detach(): void;
  configure(settings: Settings): void;
  source(): string;
  setSource(source: string): void;
  record(): GameRecord | undefined;
  run(): Promise<GameRecord>;
  show(record: GameRecord, names: string[]): Promise<void>;
  reset(): Promise<void>;
  play(): void;
  pause(): void;
  seek(index: number): void;
}

// A page's widgets share their workers, which end with the last of them.
const engine = createEngine();
const attached = new Set<Session>();

addEventListener("storage", (event) => {
  for (const { draft } of attached) draft.follow(event);
});

const sheet = new CSSStyleSheet();
sheet.replaceSync(styles);

export function mount(root: ShadowRoot, emit: Emit): Mounted {
  const session = new Session(engine, emit);
  const { playback } = session;
  root.adoptedStyleSheets = [sheet];
  return {
    attach(settings) {
      attached.add(session);
      session.configure(settings, { evenIfSame: !session.shown.peek() });
      render(<Playground session={session} />, root);
    },
    detach() {
      session.stop();
      render(null, root);
      attached.delete(session);
      if (attached.size === 0) engine.close();
    },
    configure: (settings) => session.configure(settings),
    source: () => session.source.peek(),
    setSource(source) {
      session.draft.text.value = source;
    },
    record: () => session.shown.peek()?.game?.record,
    run: () => session.run(),
    show: (record, names) => session.show(replayOf(record, names)),
    reset: () => session.reset(),
    play: () => playback.playing.peek() || playback.toggle(),
    pause: () => playback.pause(),
    seek: (index) => playback.seek(Math.trunc(index) || 0),
  };
}
