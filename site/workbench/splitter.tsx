import type { Signal } from "@preact/signals";

const [least, most, keyStep] = [8, 80, 4];

/** The edge between an editor and the panel under it. `share` is the panel's percentage of their parent's height. */
export function Splitter({ label, share }: { label: string; share: Signal<number> }) {
  function resize(to: number) {
    share.value = Math.round(Math.min(most, Math.max(least, to)));
  }

  function onPointerMove(event: PointerEvent) {
    const handle = event.currentTarget as HTMLElement;
    const parent = handle.parentElement?.getBoundingClientRect();
    if (parent && handle.hasPointerCapture(event.pointerId))
      resize((100 * (parent.bottom - event.clientY)) / parent.height);
  }

  function onKeyDown(event: KeyboardEvent) {
    const change = { ArrowUp: keyStep, ArrowDown: -keyStep }[event.key];
    if (!change) return;
    event.preventDefault();
    resize(share.value + change);
  }

  return (
    <hr
      class="splitter"
      tabIndex={0}
      aria-label={label}
      aria-valuenow={share.value}
      aria-valuemin={least}
      aria-valuemax={most}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
