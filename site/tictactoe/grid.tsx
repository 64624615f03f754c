import type { Square } from "../runtime/protocol/tictactoe.ts";

const marks = [
  { name: "X", path: "M6 6l12 12M18 6L6 18" },
  { name: "O", path: "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14" },
];

/** `onMark` is given while the person may move. */
export function Grid({ squares, onMark }: { squares: Square[]; onMark?(action: string): void }) {
  return (
    <fieldset class="tictactoe-grid" aria-label="Board">
      {squares.map(({ action, owner, winning }) => {
        const mark = marks[owner ?? -1];
        return (
          // aria-disabled, unlike disabled, lets a square that was just marked keep the keyboard's focus.
          <button
            key={action}
            type="button"
            aria-label={`${action}, ${mark?.name ?? "empty"}${winning ? ", in the winning line" : ""}`}
            aria-disabled={!onMark || !!mark}
            data-owner={owner}
            data-winning={winning}
            onClick={() => mark || onMark?.(action)}
          >
            <svg viewBox="0 0 24 24" aria-hidden="true">
              {mark && <path d={mark.path} />}
            </svg>
          </button>
        );
      })}
    </fieldset>
  );
}
