import { useTable } from "../table";
import type { ControlValue } from "../wire";

/** One of a control's values. The name always shows, so a picture's colour is never the only sign. */
export function Face({ value }: { value: ControlValue | undefined }) {
  const { assetUrl } = useTable();
  if (!value) return null;
  const symbol = [...value.name].length <= 2;
  return (
    <span class="adv-face" data-symbol={symbol} translate={!symbol}>
      {value.art && <img src={assetUrl(value.art)} alt="" draggable={false} />}
      <span>{value.name}</span>
    </span>
  );
}
