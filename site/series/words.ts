import type { Elo, SeriesReport } from "../runtime/protocol/series.ts";
import type { Tone } from "../ui/index.ts";
import type { SavedSeries } from "./saved.ts";

/** Bots change seats, so they have letters and colours of their own. */
export const letter = (bot: number) => String.fromCharCode(65 + bot);
export const colorOf = (bot: number) => `var(--${["accent", "warning", "success", "danger"][bot] ?? "muted"})`;

export const percent = (fraction: number) => `${(100 * fraction).toFixed(1)}%`;

const signed = new Intl.NumberFormat("en", { signDisplay: "exceptZero", maximumFractionDigits: 0 }).format;

export const titleOf = ({ contenders }: SavedSeries) => contenders.map(({ name }) => name).join(" vs ");

export function eloText({ value, low, high, margin }: Elo): string {
  if (margin !== null) return `${signed(value)} ± ${Math.round(margin)}`;
  if (low !== null) return `${signed(low)} or more`;
  return high === null ? "–" : `${signed(high)} or less`;
}

const reasons = new Map([
  ["goal", "The rival reached its goal"],
  ["timeout", "Ran out of time"],
  ["illegal", "Illegal action"],
  ["out-of-turn", "Acted out of turn"],
  ["error", "Run-time error"],
  ["ended", "The program ended"],
  ["rolls", "Ran out of rolls"],
  ["home", "A rival got home first"],
]);

export const reasonText = (reason: string) => reasons.get(reason) ?? reason;

export function verdictOf(
  { verdict, sprt }: SeriesReport,
  [first, second]: string[],
): { tone: Tone; short: string; text: string } {
  switch (verdict) {
    case "better":
      return { tone: "success", short: "Better", text: `${first} is better than ${second}.` };
    case "worse":
      return { tone: "warning", short: "Worse", text: `${first} is worse than ${second}.` };
    case "not-better":
      return {
        tone: "warning",
        short: "Not better",
        text: `${first} is not better than ${second}, or by less than ${sprt?.high} normalized Elo.`,
      };
    default:
      return { tone: "info", short: "Undecided", text: "These games do not show which bot is better." };
  }
}
