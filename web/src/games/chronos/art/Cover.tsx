import { useId } from "preact/hooks";
import { HISTORY } from "./history";
import { BRASS, Dial } from "./marks";
import { Figure } from "./Pawn";
import { Scene } from "./Scene";

/** Each era, and how far round the dial it stands. The middle one is drawn last, on top. */
const FAN = [
  [HISTORY.prehistory, -51],
  [HISTORY.future, 51],
  [HISTORY.egypt, -26],
  [HISTORY.colonial, 26],
  [HISTORY.rome, 0],
] as const;

export function Cover() {
  const id = useId();
  return (
    <svg
      viewBox="0 0 320 200"
      width="100%"
      height="100%"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <radialGradient id={`${id}night`} cy="0.9" r="0.9">
        <stop stop-color="#f5b957" />
        <stop offset="0.28" stop-color="#6b3f9e" />
        <stop offset="0.65" stop-color="#1f1b55" />
        <stop offset="1" stop-color="#0c0b24" />
      </radialGradient>
      <clipPath id={`${id}tile`}>
        <rect width="100" height="92" rx="9" />
      </clipPath>
      <rect width="320" height="200" fill={`url(#${id}night)`} />
      <g transform="translate(160 205) scale(1.02)" opacity="0.6">
        <Dial />
      </g>
      <circle cx="160" cy="215" r="148" fill="none" stroke={BRASS} stroke-width="4" />
      <circle
        cx="160"
        cy="215"
        r="200"
        fill="none"
        stroke={BRASS}
        stroke-width="6"
        stroke-dasharray="0.6 9"
        opacity="0.5"
      />
      {FAN.map(([painting, turn]) => (
        <g
          key={turn}
          transform={`rotate(${turn} 160 215) translate(160 68) scale(${turn ? 0.66 : 0.78}) translate(-50 -46)`}
        >
          <rect x="-2" y="2" width="104" height="97" rx="11" fill="#0008" />
          <g clip-path={`url(#${id}tile)`}>
            <Scene painting={painting} />
          </g>
          <rect width="100" height="92" rx="9" fill="none" stroke={BRASS} stroke-width="2.5" />
        </g>
      ))}
      <g transform="translate(100 144) scale(0.85)">
        <Figure seat={1} hat="fedora" />
      </g>
      <g transform="translate(186 144) scale(0.85)">
        <Figure seat={3} hat="pith" />
      </g>
      <g transform="translate(135 124) scale(1.25)">
        <Figure seat={0} hat="crown" />
      </g>
    </svg>
  );
}
