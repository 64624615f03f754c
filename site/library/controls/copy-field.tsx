import { useRef, useState } from "preact/hooks";
import { Button, Field } from "../../ui/index.ts";
import "./controls.css";

/** Text to take away, with a button that copies it. */
export function CopyField({ label, text, rows = 3 }: { label: string; text: string; rows?: number }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<{ text: string; worked: boolean }>();
  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      setCopied({ text, worked: true });
    } catch {
      setCopied({ text, worked: false });
    }
  }
  return (
    <div class="stack">
      <Field label={label}>
        <textarea ref={field} class="copy-field" readOnly rows={rows} value={text} />
      </Field>
      <div class="row">
        <Button variant="primary" icon="copy" disabled={!text} onClick={copy}>
          Copy
        </Button>
        <span class="muted" role="status">
          {copied?.text === text && (copied.worked ? "Copied." : "It is selected: copy it with your keyboard.")}
        </span>
      </div>
    </div>
  );
}
