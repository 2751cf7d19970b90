import { useElementSize } from "./hooks";

export interface Series {
  name: string;
  color: string;
  /** One value for each step along x. */
  values: readonly number[];
}

interface Props {
  /** What the chart shows, for screen readers. */
  label: string;
  series: readonly Series[];
  xLabel?: string;
  /** The number of the first step. */
  xStart?: number;
  /** Draws y in powers of ten, for counts that fall from millions to one. */
  logarithmic?: boolean;
  /** Whether y must reach zero. A rating need not. */
  fromZero?: boolean;
  height?: number;
}

const DASHES = ["", "7 4", "2 4", "10 4 2 4", "14 4", "4 4"];
const MARGIN = { left: 42, right: 12, top: 10, bottom: 34 };
const compact = new Intl.NumberFormat("en", { notation: "compact" });

/** Lines differ in dash as well as colour. It is drawn to size, so its text never shrinks. */
export function LineChart(props: Props) {
  const { label, series, xLabel, xStart = 0, logarithmic, fromZero = true, height = 200 } = props;
  const [ref, { width }] = useElementSize<HTMLElement>();
  const scale = (value: number) => (logarithmic ? Math.log10(Math.max(1, value)) : value);
  const scaled = series.flatMap((line) => line.values.map(scale));
  const least = fromZero ? Math.min(0, ...scaled) : Math.min(...scaled) - 1;
  const yTicks = ticks(least, Math.max(1, ...scaled), 4);
  const [low = 0, high = 1] = [yTicks[0], yTicks.at(-1)];
  const steps = Math.max(1, ...series.map((line) => line.values.length - 1));
  const xTicks = ticks(0, steps, Math.max(2, width / 50)).filter((step) => step <= steps);

  const right = Math.max(MARGIN.left, width - MARGIN.right);
  const bottom = height - MARGIN.bottom;
  const x = (step: number) => MARGIN.left + (step / steps) * (right - MARGIN.left);
  const y = (value: number) => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);
  const spoken = series.map((line) => `${line.name}: ${line.values.join(", ")}`).join(". ");

  return (
    <figure class="ui-chart" ref={ref}>
      <svg role="img" aria-label={`${label}. ${spoken}`} height={height}>
        {yTicks.map((tick) => (
          <g key={tick}>
            <path d={`M${MARGIN.left} ${y(tick)}H${right}`} stroke="var(--line)" />
            <text x={MARGIN.left - 7} y={y(tick) + 4} text-anchor="end">
              {fromZero ? compact.format(logarithmic ? 10 ** tick : tick) : tick}
            </text>
          </g>
        ))}
        {xTicks.map((step) => (
          <text key={step} x={x(step)} y={bottom + 15} text-anchor="middle">
            {xStart + step}
          </text>
        ))}
        <text x={x(steps / 2)} y={height - 4} text-anchor="middle">
          {xLabel}
        </text>
        {series.map(({ name, color, values }, index) => (
          <g key={name} fill={color}>
            <polyline
              points={values.map((value, step) => `${x(step)},${y(scale(value))}`).join(" ")}
              {...stroke(color, index)}
            />
            <circle cx={x(values.length - 1)} cy={y(scale(values.at(-1) ?? 0))} r="4" />
          </g>
        ))}
      </svg>
      <figcaption>
        {series.map(({ name, color }, index) => (
          <span key={name}>
            <svg width="26" height="8" aria-hidden="true">
              <path d="M0 4H26" {...stroke(color, index)} />
            </svg>
            {name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

const stroke = (color: string, index: number) => ({
  fill: "none",
  stroke: color,
  "stroke-width": 2.5,
  "stroke-dasharray": DASHES[index % DASHES.length],
});

/** About `count` round whole numbers that span the range. */
function ticks(low: number, high: number, count: number): number[] {
  const rough = Math.max(1, (high - low) / count);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, i) => (first + i) * step);
}
