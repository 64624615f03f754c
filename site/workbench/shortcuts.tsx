import { Dialog, Table } from "../ui/index.ts";
import { commands } from "./commands.ts";

const onTheBoard = [
  { label: "Move in a direction", keys: "0 to 5" },
  { label: "Choose a tile", keys: "Arrow keys" },
  { label: "Choose a wall beside it", keys: "W" },
  { label: "Turn the wall", keys: "R" },
  { label: "Play the move or the wall", keys: "Enter" },
];

function Keys({ title, rows }: { title: string; rows: { label: string; keys: string }[] }) {
  return (
    <Table
      label={title}
      rows={rows}
      columns={[
        { title, cell: (row) => row.label },
        { title: "Keys", numeric: true, cell: (row) => <kbd>{row.keys}</kbd> },
      ]}
    />
  );
}

export function ShortcutsDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog wide title="Keyboard shortcuts" onClose={onClose}>
      <div class="columns">
        <Keys title="Playing and debugging" rows={commands} />
        <div class="stack">
          <Keys title="On the board, in your turn" rows={onTheBoard} />
        </div>
      </div>
      <p class="muted small">On a Mac, use ⌘ for Ctrl. To leave an editor by keyboard, press Escape and then Tab.</p>
    </Dialog>
  );
}
