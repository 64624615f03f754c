import { Chunk } from "@codemirror/merge";
import { Text } from "@codemirror/state";
import { useMemo } from "preact/hooks";

interface Block {
  kind: "same" | "removed" | "added" | "skipped";
  lines: string[];
}

const context = 3;
const signs = { same: "  ", removed: "− ", added: "+ ", skipped: "  " };

function unchanged(lines: string[]): Block[] {
  if (lines.length <= 2 * context + 1) return [{ kind: "same", lines }];
  return [
    { kind: "same", lines: lines.slice(0, context) },
    { kind: "skipped", lines: [`⋯ ${lines.length - 2 * context} unchanged lines`] },
    { kind: "same", lines: lines.slice(-context) },
  ];
}

function compare(before: string, after: string): Block[] {
  // With a closing newline on both, every chunk is a run of whole lines.
  const [a, b] = [`${before}\n`, `${after}\n`];
  const lines = (text: string, from: number, to?: number) => text.slice(from, to).split("\n").slice(0, -1);
  const blocks: Block[] = [];
  let at = 0;
  for (const chunk of Chunk.build(Text.of(a.split("\n")), Text.of(b.split("\n")), { timeout: 500 })) {
    blocks.push(
      ...unchanged(lines(a, at, chunk.fromA)),
      { kind: "removed", lines: lines(a, chunk.fromA, chunk.toA) },
      { kind: "added", lines: lines(b, chunk.fromB, chunk.toB) },
    );
    at = chunk.toA;
  }
  return [...blocks, ...unchanged(lines(a, at))].filter((block) => block.lines.length > 0);
}

export function Diff({ before, after }: { before: string; after: string }) {
  const blocks = useMemo(() => compare(before, after), [before, after]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="diff" aria-label="Changes since this version" tabIndex={0}>
      {blocks.map(({ kind, lines }, index) => (
        <pre key={index} data-kind={kind}>
          {lines.map((line) => signs[kind] + line).join("\n")}
        </pre>
      ))}
    </section>
  );
}
