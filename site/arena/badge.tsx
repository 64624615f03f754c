import { Icon } from "../ui/index.ts";
import { account, arenaPresent, syncState } from "./presence.ts";
import "./arena.css";

const looks = {
  working: { icon: "refresh", words: "Syncing" },
  saved: { icon: "check", words: "Synced" },
  waiting: { icon: "warning", words: "Not synced" },
  refused: { icon: "warning", words: "Not synced" },
  expired: { icon: "warning", words: "Sign in again" },
} as const;

/** The header's link to the account, which also says whether the account holds the latest work. */
export function AccountBadge() {
  if (!arenaPresent.value) return null;
  const { icon, words } = account.value ? looks[syncState.value.kind] : { icon: "user" as const, words: "Sign in" };
  const plain = account.value && icon !== "warning";
  return (
    <a class="account-badge" href="#/arena/account" title={words} data-trouble={icon === "warning" || undefined}>
      <Icon name={icon} size={14} />
      <span class="account-badge-text">{plain ? account.value?.name : words}</span>
      {plain && <span class="visually-hidden">: {words}</span>}
    </a>
  );
}
