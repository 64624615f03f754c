import { account, arenaPresent } from "./presence.ts";

/** The header's link to the account. */
export function AccountBadge() {
  if (!arenaPresent.value) return null;
  return <a href="#/arena/account">{account.value?.name ?? "Sign in"}</a>;
}
