import type { ComponentChildren } from "preact";
import { rove } from "./roving.ts";
import "./tabs.css";

interface TabsProps<Id> {
  label: string;
  tabs: { id: Id; label: ComponentChildren }[];
  value: Id;
  onChange(id: NoInfer<Id>): void;
}

/** A strip of tabs. The caller draws the chosen one's content. */
export function Tabs<Id extends string | number>({ label, tabs, value, onChange }: TabsProps<Id>) {
  return (
    <div
      class="tabs"
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => rove(event, "[role=tab]", "ArrowLeft", "ArrowRight")?.click()}
    >
      {tabs.map((tab) => (
        <button
          key={tab.id}
          type="button"
          role="tab"
          aria-selected={tab.id === value}
          tabIndex={tab.id === value ? 0 : -1}
          onClick={() => onChange(tab.id)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
