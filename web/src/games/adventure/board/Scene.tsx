import { listed, useTable } from "../table";
import type { Scene as SceneView } from "../wire";

/** Places an element at a point of the scene's 800 by 500 units. */
export function at({ x, y }: { x: number; y: number }) {
  return { left: `${x / 8}%`, top: `${y / 5}%` };
}

/** An empty room, for a level without a picture. */
function BareRoom({ scene }: { scene: SceneView }) {
  return (
    <svg class="adv-art" viewBox="0 0 800 500" aria-hidden="true">
      <path d="M0 0h800v500H0z" fill="#1a1e26" />
      <path d="M0 0h800L690 56H110z" fill="#12151b" />
      <path d="M110 56h580v300H110z" fill="#262c37" />
      <path d="M110 356h580l110 144H0z" fill="#303743" />
      <path
        d="M226 356L160 500m182-144l-22 144m138-144l22 144m94-144l66 144M80 396h640M44 444h712M255 56v300M400 56v300M545 56v300"
        stroke="#1a1e26"
        stroke-width="2"
      />
      <path d="M110 250h580v8H110z" fill={scene.color ?? "#4b5362"} opacity=".6" />
      <path d="M350 22h100l-6 12h-88z" fill="#dfe3ea" />
      <path d="M356 34h88l228 466H128z" fill="#fff" opacity=".05" />
    </svg>
  );
}

/** A level's picture, with the spots in it that hide a location. */
export function Scene({ level, scene }: { level: string; scene: SceneView }) {
  const table = useTable();
  return (
    <>
      {scene.art ? (
        <img class="adv-art" src={table.assetUrl(scene.art)} alt="" draggable={false} />
      ) : (
        <BareRoom scene={scene} />
      )}
      {listed(table, "spot").map((spot) => {
        const glint = spot.level === level && scene.glints[spot.glint];
        return (
          glint && (
            <button
              type="button"
              key={spot.glint}
              class="adv-glint"
              aria-label={glint.label}
              style={at(glint)}
              onClick={() => {
                table.open(null);
                table.play(spot);
              }}
            />
          )
        );
      })}
    </>
  );
}
