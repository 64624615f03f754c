import { useState } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  value: number;
  onChange(value: number): void;
}

/** A whole number from 0, which takes effect on Enter or on leaving the field. */
export function NumberField({ label, value, onChange }: NumberFieldProps) {
  const [draft, setDraft] = useState<string>();

  function commit(input: HTMLInputElement) {
    if (!input.reportValidity()) return;
    setDraft(undefined);
    onChange(input.valueAsNumber);
  }

  return (
    <label class="number-field">
      {label}
      <input
        type="number"
        required
        min={0}
        max={Number.MAX_SAFE_INTEGER}
        value={draft ?? value}
        style={{ width: `${Math.max(4, String(draft ?? value).length) + 3}ch` }}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => commit(event.currentTarget)}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}
