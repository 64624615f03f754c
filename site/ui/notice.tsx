import type { ComponentChildren } from "preact";
import { Icon } from "./icon.tsx";
import "./notice.css";

export type Tone = "info" | "success" | "warning" | "danger";

const icons = { info: "info", success: "check", warning: "warning", danger: "warning" } as const;

interface NoticeProps {
  tone?: Tone;
  /** Buttons that let the reader go on. */
  actions?: ComponentChildren;
  children: ComponentChildren;
}

export function Notice({ tone = "info", actions, children }: NoticeProps) {
  return (
    <div class="notice" data-tone={tone} role={tone === "danger" ? "alert" : "status"}>
      <Icon name={icons[tone]} />
      <div class="notice-text">{children}</div>
      {actions}
    </div>
  );
}

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }) {
  return (
    <p class="empty" role="status">
      <span class="spinner" /> {children}
    </p>
  );
}
