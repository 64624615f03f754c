import { Dialog, Table } from "../ui/index.ts";
import { debugCommands, playCommands } from "./commands.ts";

const inTheEditor = [
  { label: "Set or clear a breakpoint", keys: "F9" },
  { label: "Give it a condition", keys: "Shift+F9" },
];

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
        <Keys title="Playing" rows={playCommands} />
        <Keys title="Debugging" rows={[...debugCommands, ...inTheEditor]} />
        <Keys title="On Hexidor’s board" rows={onTheBoard} />
      </div>
      <p class="muted small">On a Mac, use ⌘ for Ctrl. To leave an editor by keyboard, press Escape and then Tab.</p>
    </Dialog>
  );
}
