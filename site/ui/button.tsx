import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./icon.tsx";

export interface ButtonProps extends Omit<ComponentProps<"button">, "icon" | "label" | "class"> {
  variant?: "primary" | "quiet" | "danger";
  icon?: IconName;
  /** Names a button that shows only its icon, for tooltips and screen readers. */
  label?: string;
  small?: boolean;
  /** Shows a spinner in place of the icon. */
  busy?: boolean;
  class?: string;
}

export function Button({ variant, icon, label, small, busy, class: extra, children, ...rest }: ButtonProps) {
  const classes = ["button", variant, small && "small", !children && "icon-only", extra];
  return (
    <button type="button" class={classes.filter(Boolean).join(" ")} aria-label={label} title={label} {...rest}>
      {busy ? <span class="spinner" /> : icon && <Icon name={icon} size={small ? 14 : 16} />}
      {children}
    </button>
  );
}
