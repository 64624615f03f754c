import { useState } from "preact/hooks";
import { engine } from "../runtime/engine.ts";
import { Button, Dialog, Field, messageOf, Notice } from "../ui/index.ts";
import type { Bench } from "./bench.ts";

export function OpeningDialog({ bench, onClose }: { bench: Bench; onClose(): void }) {
  const [text, setText] = useState(bench.opening.value);
  const [problem, setProblem] = useState<string>();

  async function use(event: Event) {
    event.preventDefault();
    const opening = text.trim().split(/\s+/).join(" ");
    try {
      await bench.view.preview(engine, opening);
      bench.setOpening(opening);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <Dialog title="Opening" onClose={onClose}>
      <form class="stack" onSubmit={use}>
        <Field label="Actions to play before the game starts" hint="Such as m4 m1 w-1,2,0,1. They cost no time.">
          <input value={text} spellcheck={false} onInput={(event) => setText(event.currentTarget.value)} />
        </Field>
        {problem && <Notice tone="danger">{problem}</Notice>}
        <div class="row dialog-actions">
          <Button type="submit" variant="primary">
            Use this opening
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
