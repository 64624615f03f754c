import { useRef, useState } from "preact/hooks";
import { navigate } from "../app/router.ts";
import "../embed/embed.ts";
import type { HexarenaPlayground } from "../embed/element.ts";
import type { PlaygroundEvents } from "../embed/types.ts";
import { createBot } from "../library/index.ts";
import { Prose } from "../manual/prose.tsx";
import { Button, Icon, Notice } from "../ui/index.ts";
import { shortfall } from "./goal.ts";
import type { Lesson } from "./lesson.ts";

interface ExerciseProps {
  lesson: Lesson;
  next?: Lesson;
  onMet(): void;
}

/** A lesson's task, the live widget, and the verdict on its last game. */
export function Exercise({ lesson, next, onMet }: ExerciseProps) {
  const { task, hint, rival, seat, opening } = lesson.setup;
  const widget = useRef<HexarenaPlayground>(null);
  const moves = useRef(0);
  const [verdict, setVerdict] = useState<{ shortfall?: string }>();

  const onTurn = ({ detail }: CustomEvent<PlaygroundEvents["turn"]>) => {
    if (detail.index === 1) moves.current = 0;
    if (detail.seat === seat && detail.action.startsWith("m")) moves.current++;
    setVerdict(undefined);
  };
  const onGameOver = ({ detail: { record } }: CustomEvent<PlaygroundEvents["gameover"]>) => {
    const missed = shortfall(lesson.setup, record, record.actions.length ? moves.current : 0);
    setVerdict({ shortfall: missed });
    if (!missed) onMet();
  };
  const keep = () => {
    const { id } = createBot({ game: "hexidor", name: "Tutorial bot", source: widget.current?.source ?? lesson.start });
    navigate(`#/?bot=${id}`);
  };
  const onward = next ? (
    <a class="button primary" href={`#/learn/${next.id}`}>
      Next: {next.title}
    </a>
  ) : (
    <Button variant="primary" onClick={keep}>
      Keep this bot
    </Button>
  );

  return (
    <section class="stack" aria-label="Exercise">
      <p class="lesson-task">
        <Icon name="flag" /> <strong>Your goal:</strong> {task}
      </p>
      <hexarena-playground
        ref={widget}
        id={`lesson-${lesson.id}`}
        seat={seat}
        opening={opening}
        onturn={onTurn}
        ongameover={onGameOver}
      >
        {lesson.start}
        <pre slot="opponent" title={rival}>
          {lesson.rival}
        </pre>
      </hexarena-playground>
      <div class="lesson-verdict" aria-live="polite">
        {verdict?.shortfall && (
          <Notice tone="warning">
            <strong>Not yet.</strong> {verdict.shortfall}
          </Notice>
        )}
        {verdict && !verdict.shortfall && (
          <Notice tone="success" actions={onward}>
            <strong>Goal met.</strong>
          </Notice>
        )}
      </div>
      <details class="card">
        <summary>A hint</summary>
        <p>{hint}</p>
      </details>
      <details class="card">
        <summary>One solution</summary>
        <Prose html={lesson.solutionHtml} />
      </details>
    </section>
  );
}
