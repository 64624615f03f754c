import { useId, useRef } from "preact/hooks";
import { Button, type ButtonProps } from "./button.tsx";
import { Icon, type IconName } from "./icon.tsx";
import { rove } from "./roving.ts";
import "./overlays.css";

export interface MenuItem {
  label: string;
  icon?: IconName;
  /** A shortcut, or other faint text at the end of the row. */
  hint?: string;
  disabled?: boolean;
  /** Draws a line above the item. */
  divided?: boolean;
  onSelect(): void;
}

const margin = 8;

/** A button that opens a list of commands. Takes a Button's props. */
export function Menu({ items, ...button }: ButtonProps & { items: MenuItem[] }) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);

  function open(event: MouseEvent) {
    const menu = list.current;
    event.preventDefault();
    if (!menu?.togglePopover()) return;
    const anchor = (event.currentTarget as HTMLElement).getBoundingClientRect();
    const fitsBelow = anchor.bottom + menu.offsetHeight + margin < innerHeight;
    menu.style.left = `${Math.max(margin, anchor.right - menu.offsetWidth)}px`;
    menu.style.top = `${Math.max(margin, fitsBelow ? anchor.bottom + 4 : anchor.top - menu.offsetHeight - 4)}px`;
    menu.querySelector<HTMLElement>("button:enabled")?.focus();
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key === "Tab") list.current?.hidePopover();
    rove(event, "button:enabled", "ArrowUp", "ArrowDown");
  }

  return (
    <>
      <Button aria-haspopup="menu" popovertarget={id} onClick={open} {...button} />
      <div ref={list} id={id} popover="auto" class="menu" role="menu" aria-label={button.label} onKeyDown={onKeyDown}>
        {items.map((item) => (
          <button
            key={item.label}
            type="button"
            role="menuitem"
            class={item.divided ? "divided" : undefined}
            disabled={item.disabled}
            onClick={() => {
              list.current?.hidePopover();
              item.onSelect();
            }}
          >
            {item.icon && <Icon name={item.icon} />}
            <span class="grow">{item.label}</span>
            {item.hint && <span class="muted small">{item.hint}</span>}
          </button>
        ))}
      </div>
    </>
  );
}
