import type { IconName } from "../ui/index.ts";
import type { Bench } from "./bench.ts";
import { hasDebugger, seek, startDebugging, step, stopDebugging, togglePlayback } from "./navigation.ts";

export interface Command {
  label: string;
  /** `Ctrl` is ⌘ on a Mac. */
  keys: string;
  icon?: IconName;
  /** When the keys work, beyond not being taken by whatever has the focus. */
  when?(bench: Bench): boolean;
  run(bench: Bench): unknown;
}

const debugging = (bench: Bench) => bench.state.value !== undefined;

export const steps: Command[] = (
  [
    ["Run back to a breakpoint", "Shift+F8", "resumeBack", "continue", true],
    ["Step back", "Shift+F7", "stepBack", "into", true],
    ["Step over", "F10", "stepOver", "over", false],
    ["Step into", "F11", "stepInto", "into", false],
    ["Step out", "Shift+F11", "stepOut", "out", false],
    ["Run to a breakpoint", "F8", "resume", "continue", false],
  ] as const
).map(([label, keys, icon, to, back]) => ({
  label,
  keys,
  icon,
  when: debugging,
  run: (bench) => step(bench, to, back),
}));

export const debugCommands: Command[] = [
  {
    label: "Start or stop debugging",
    keys: "Ctrl+Shift+Enter",
    when: hasDebugger,
    run: (bench) => (debugging(bench) ? stopDebugging(bench) : startDebugging(bench)),
  },
  ...steps,
  { label: "Step back over calls", keys: "Shift+F10", when: debugging, run: (bench) => step(bench, "over", true) },
];

export const playCommands: Command[] = [
  { label: "Run", keys: "Ctrl+Enter", run: (bench) => bench.run() },
  { label: "Play or pause", keys: "K", run: togglePlayback },
  { label: "Previous action", keys: "J", run: (bench) => seek(bench, bench.index.value - 1) },
  { label: "Next action", keys: "L", run: (bench) => seek(bench, bench.index.value + 1) },
  { label: "Go to the start", keys: "Shift+J", run: (bench) => seek(bench, 0) },
  { label: "Go to the end", keys: "Shift+L", run: (bench) => seek(bench, Number.POSITIVE_INFINITY) },
  { label: "Undo your action", keys: "U", run: (bench) => bench.match.undo() },
];

/** Runs the command that a key press names. Plain letters are left to whatever is being typed in. */
export function runShortcut(bench: Bench, event: KeyboardEvent) {
  const target = event.target as Element;
  if (event.altKey || target.closest("dialog")) return;
  const key = event.key?.length === 1 ? event.key.toUpperCase() : event.key;
  const keys = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.shiftKey ? "Shift+" : ""}${key}`;
  const command = [...playCommands, ...debugCommands].find((candidate) => candidate.keys === keys);
  const typing = key?.length === 1 && target.closest("input:not([type=range]), textarea, select, .cm-editor");
  if (!command || typing || command.when?.(bench) === false) return;
  event.preventDefault();
  event.stopPropagation();
  command.run(bench);
}
