import { Dialog, messageOf, Notice, useAsync } from "../ui/index.ts";
import type { Bench } from "./bench.ts";

/** The dialog that embeds the seated players in another site. Few need it, so it is fetched when asked for. */
export function Embed({ bench, onClose }: { bench: Bench; onClose(): void }) {
  const { value: loaded, error } = useAsync(() => import("../embed/embed-dialog.tsx"), []);
  const record = bench.match.game.value?.record;
  if (error) {
    return (
      <Dialog title="Embed" onClose={onClose}>
        <Notice tone="danger">This could not be loaded: {messageOf(error)}</Notice>
      </Dialog>
    );
  }
  return (
    loaded && (
      <loaded.default
        view={bench.view}
        entries={bench.seats.map((seat) => seat.entry ?? { person: true, actions: [] })}
        names={bench.seats.map((seat) => seat.occupant.value.name)}
        seed={bench.seed.value}
        opening={bench.opening.value}
        record={record?.waiting === undefined ? record : undefined}
        onClose={onClose}
      />
    )
  );
}
