import { useId } from "preact/hooks";
import type { Painting } from "./paint";

/** A painting, as the contents of an SVG that is 100 units square. */
export function Scene({ painting }: { painting: Painting }) {
  const sky = useId();
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      <linearGradient id={sky} x2="0" y2="0.72">
        <stop stop-color={painting.sky[0]} />
        <stop offset="1" stop-color={painting.sky[1]} />
      </linearGradient>
      <rect width="100" height="100" fill={`url(#${sky})`} />
      {painting.strokes.map(({ path, color, width }) =>
        width ? (
          <path key={path} d={path} fill="none" stroke={color} stroke-width={width} />
        ) : (
          <path key={path} d={path} fill={color} />
        ),
      )}
    </g>
  );
}
