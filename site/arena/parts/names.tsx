import type { Entry, Player, Rating } from "../types.ts";

export const ownerOf = ({ owner, house }: Player) => owner ?? (house ? "house" : "nobody");

export const fullName = (player: Player) => `${ownerOf(player)}/${player.name}`;

/** A tournament's entries have no page of their own, so they are not `linked`. */
export function PlayerName({ player, linked = true }: { player: Player; linked?: boolean }) {
  const name = <bdi>{player.name}</bdi>;
  return (
    <span class="arena-player">
      {linked ? <a href={`#/arena/entries/${player.id}`}>{name}</a> : <b>{name}</b>}{" "}
      <bdi class="muted">{ownerOf(player)}</bdi>
    </span>
  );
}

/** Two deviations either way, as the ladder's score counts them. */
export const margin = ({ deviation }: Rating) => 2 * deviation;

export const ratingText = (rating: Rating) => `${Math.round(rating.rating)} ± ${Math.round(margin(rating))}`;

const statuses = {
  trial: ["In its trial", "info"],
  rejected: ["Rejected", "danger"],
  active: ["Active", "success"],
  benched: ["Benched", "danger"],
  retired: ["Retired"],
  removed: ["Removed"],
};

export function Status({ entry }: { entry: Entry }) {
  const [words, tone] = entry.placing ? ["Placement games", "info"] : statuses[entry.status];
  return (
    <span class="badge" data-tone={tone}>
      {words}
    </span>
  );
}

export const isBusy = (entry: Entry) => entry.status === "trial" || entry.placing;
