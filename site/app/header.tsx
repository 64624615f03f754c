import { useEffect, useState } from "preact/hooks";
import { AccountBadge } from "../arena/badge.tsx";
import { arenaPresent } from "../arena/presence.ts";
import { Button } from "../ui/index.ts";
import { route } from "./router.ts";
import { sections } from "./sections.ts";
import { ThemeSwitch } from "./theme.tsx";

export function Header() {
  const [open, setOpen] = useState(false);
  const here = route.value;
  useEffect(() => setOpen(false), [here]);
  return (
    <header class="app-header">
      <a class="app-brand" href="#/">
        <img src="icon.svg" alt="" width="26" height="26" />
        hexarena
      </a>
      <nav aria-label="Main" class={open ? "open" : undefined}>
        {sections
          .filter(({ id }) => id !== "arena" || arenaPresent.value)
          .map(({ id, title }) => (
            <a key={id} href={`#/${id}`} aria-current={id === here.section ? "page" : undefined}>
              {title}
            </a>
          ))}
      </nav>
      <AccountBadge />
      <ThemeSwitch />
      <Button
        class="app-menu"
        variant="quiet"
        icon="menu"
        label="Menu"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      />
    </header>
  );
}
