import { signal } from "@preact/signals";
import { Button } from "./button.tsx";
import { Notice, type Tone } from "./notice.tsx";

interface Toast {
  text: string;
  tone: Tone;
}

const lifetime = 6000;
const shown = signal<Toast[]>([]);

function dismiss(gone: Toast) {
  shown.value = shown.peek().filter((other) => other !== gone);
}

/** Shows a passing message in the app. A "danger" stays until it is dismissed. Widgets use a Notice. */
export function toast(text: string, tone: Tone = "info") {
  const added = { text, tone };
  shown.value = [...shown.peek().filter((other) => other.text !== text), added];
  if (tone !== "danger") setTimeout(() => dismiss(added), lifetime);
}

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {shown.value.map((item) => (
        <Notice
          key={item.text}
          tone={item.tone}
          actions={<Button small variant="quiet" icon="close" label="Dismiss" onClick={() => dismiss(item)} />}
        >
          {item.text}
        </Notice>
      ))}
    </div>
  );
}
