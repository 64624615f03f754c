import { signal } from "@preact/signals";
import { fingerprint } from "./fingerprint.ts";
import type { Settings } from "./types.ts";

/** The reader's edits to one widget, which the browser keeps for their next visit to the page. */
export class Draft {
  readonly text = signal<string | undefined>(undefined);
  /** True while the latest edit could not be stored. */
  readonly unsaved = signal(false);
  #key?: string;

  /** Without an id, a draft belongs to a place in the page and to the code that it began from. */
  open({ attributes: { id, game, src, forget, readonly, replay }, text, position }: Settings): void {
    const keeps = forget === undefined && readonly === undefined && !replay;
    const page = location.pathname + location.search;
    const name = id || `${position} ${fingerprint([game, src, text].join())}`;
    const key = keeps ? `hexarena.v1.widget.${page}#${name}` : undefined;
    if (key === this.#key) return;
    this.#key = key;
    try {
      this.text.value = (key && localStorage.getItem(key)) ?? undefined;
    } catch {
      this.text.value = undefined;
    }
  }

  /** Takes up what the reader types in another tab, so that an edit here does not start from older code. */
  follow({ key, newValue }: StorageEvent): void {
    if (key === this.#key && newValue !== null && !this.unsaved.peek()) this.text.value = newValue;
  }

  save(text: string | undefined): void {
    this.text.value = text;
    if (!this.#key) return;
    try {
      if (text === undefined) localStorage.removeItem(this.#key);
      else localStorage.setItem(this.#key, text);
      this.unsaved.value = false;
    } catch {
      this.unsaved.value = text !== undefined;
    }
  }
}
