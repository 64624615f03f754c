import { computed, effect, signal } from "@preact/signals";
import { Button, preference } from "../ui/index.ts";

const media = matchMedia("(prefers-color-scheme: dark)");
const systemDark = signal(media.matches);
media.addEventListener("change", () => {
  systemDark.value = media.matches;
});

const chosen = preference<"light" | "dark" | "system">("theme", "system");
const dark = computed(() => (chosen.value === "system" ? systemDark.value : chosen.value === "dark"));

effect(() => {
  document.documentElement.dataset.theme = dark.value ? "dark" : "light";
});

export function ThemeSwitch() {
  const other = dark.value ? "light" : "dark";
  // Switching back to what the system uses follows the system again.
  const toggle = () => {
    chosen.value = dark.value === systemDark.value ? other : "system";
  };
  return (
    <Button variant="quiet" icon={dark.value ? "sun" : "moon"} label={`Use the ${other} theme`} onClick={toggle} />
  );
}
