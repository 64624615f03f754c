import type { SeatStyle } from "../games/view.ts";

export const seatStyles: SeatStyle[] = [
  { name: "Yellow", color: "light-dark(#7a5a00, #f5cd47)", soft: "light-dark(#fff4cf, #352d10)" },
  { name: "Green", color: "light-dark(#116b36, #5fd68d)", soft: "light-dark(#def5e6, #12301f)" },
  { name: "Red", color: "light-dark(#b91f2b, #ff8e8e)", soft: "light-dark(#fde8e8, #3b1a1e)" },
  { name: "Blue", color: "var(--seat-0)", soft: "var(--seat-0-soft)" },
];
