import { type Signal, signal } from "@preact/signals";

/**
 * A setting that this browser remembers. Where storage is full or forbidden it lasts for the visit,
 * so it must hold nothing that would hurt to lose. A new shape of value takes a new name.
 */
export function preference<Value>(name: string, fallback: Value, fits = (_: unknown) => true): Signal<Value> {
  const key = `hexarena.v1.${name}`;
  const setting = signal(fallback);
  try {
    const stored = JSON.parse(localStorage.getItem(key) ?? "null");
    if (stored !== null && fits(stored)) setting.value = stored;
  } catch {
    // The fallback stands.
  }
  const initial = setting.peek();
  let changed = false;
  setting.subscribe((value) => {
    changed ||= value !== initial;
    try {
      if (changed) localStorage.setItem(key, JSON.stringify(value));
    } catch {
      // The value stands until the page is closed.
    }
  });
  return setting;
}
