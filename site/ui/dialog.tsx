import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./button.tsx";
import "./overlays.css";

interface DialogProps {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Buttons for the foot. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, wide, actions, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input:not([type=checkbox]), textarea")?.focus();
    // Closing, unlike removal, gives the focus back to the control that opened it.
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={element} class={wide ? "dialog wide" : "dialog"} aria-label={title} onClose={onClose}>
      <div class="row">
        <h2 class="grow">{title}</h2>
        <Button variant="quiet" icon="close" label="Close" onClick={onClose} />
      </div>
      {children}
      {actions && <div class="row dialog-actions">{actions}</div>}
    </dialog>
  );
}
