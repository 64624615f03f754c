import { useRef } from "preact/hooks";
import { formatCompact } from "./format.ts";
import { useSize } from "./use-size.ts";
import "./chart.css";

export interface Line {
  name: string;
  /** Any CSS colour, such as `var(--seat-0)`. */
  color: string;
  dashed?: boolean;
  points: (readonly [x: number, y: number])[];
}

interface ChartProps {
  /** What the chart shows, for screen readers. */
  label: string;
  lines: Line[];
  xLabel?: string;
  height?: number;
  /** Draws a vertical rule at this x. */
  cursor?: number;
  /** Called with the x of a click. */
  onPick?(x: number): void;
}

const pad = { left: 46, right: 14, top: 8, bottom: 22 };

/** Maps the span of some values onto pixels, with about `count` round numbers to label. */
function axis(values: number[], start: number, end: number, count: number) {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const span = values.reduce((a, b) => Math.max(a, b), low) - low || 1;
  const power = 10 ** Math.floor(Math.log10(span / count));
  const step = power * ([1, 2, 5].find((factor) => factor * power * count >= span) ?? 10);
  const first = Math.ceil(low / step);
  return {
    ticks: Array.from({ length: Math.floor((low + span) / step) - first + 1 }, (_, index) => (first + index) * step),
    place: (value: number) => start + ((value - low) / span) * (end - start),
    valueAt: (pixel: number) => low + Math.min(1, Math.max(0, (pixel - start) / (end - start))) * span,
  };
}

export function LineChart({ label, lines, xLabel, height = 160, cursor, onPick }: ChartProps) {
  const figure = useRef<HTMLElement>(null);
  const width = useSize(figure, "clientWidth") || 300;
  const values = (coordinate: 0 | 1) => lines.flatMap((line) => line.points.map((point) => point[coordinate]));
  const x = axis(values(0), pad.left, width - pad.right, width / 70);
  const y = axis(values(1), height - pad.bottom, pad.top, height / 32);
  const pick = (event: PointerEvent) =>
    onPick?.(x.valueAt(event.clientX - (event.currentTarget as Element).getBoundingClientRect().left));
  return (
    <figure ref={figure} class="chart">
      <svg height={height} role="img" aria-label={label} class={onPick && "pickable"} onPointerUp={pick}>
        {y.ticks.map((tick) => (
          <g key={tick} transform={`translate(0 ${y.place(tick)})`}>
            <line x1={pad.left} x2={width - pad.right} />
            <text x={pad.left - 6} dy="4" text-anchor="end">
              {Math.abs(tick) < 10000 ? +tick.toPrecision(6) : formatCompact(tick)}
            </text>
          </g>
        ))}
        {x.ticks.map((tick) => (
          <text key={tick} x={x.place(tick)} y={height - 5} text-anchor="middle">
            {formatCompact(tick)}
          </text>
        ))}
        {lines.map((line) => (
          <polyline
            key={line.name}
            points={line.points.map(([across, up]) => `${x.place(across)},${y.place(up)}`).join(" ")}
            style={{ stroke: line.color }}
            stroke-dasharray={line.dashed ? "6 4" : undefined}
          />
        ))}
        {cursor !== undefined && (
          <path class="chart-cursor" d={`M${x.place(cursor)} ${pad.top}V${height - pad.bottom}`} />
        )}
      </svg>
      <figcaption class="row muted small">
        {lines.map((line) => (
          <span key={line.name}>
            <i style={{ borderTop: `2px ${line.dashed ? "dashed" : "solid"} ${line.color}` }} /> {line.name}
          </span>
        ))}
        <span class="chart-unit">{xLabel}</span>
      </figcaption>
    </figure>
  );
}
