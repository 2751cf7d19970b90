import { symbolOf } from "../lookup";
import { useTable } from "../table";

/** An alarm symbol. Whatever holds it must also name it for screen readers. */
export function SymbolMark({ id }: { id: string | null }) {
  const { view, assetUrl } = useTable();
  const symbol = symbolOf(view, id);
  if (!symbol) return null;
  return (
    <span class="adv-symbol" title={symbol.name} translate={false} aria-hidden="true">
      {symbol.art ? (
        <img src={assetUrl(symbol.art)} alt="" draggable={false} />
      ) : (
        [...symbol.name][0]?.toUpperCase()
      )}
    </span>
  );
}
