import { useTable } from "../table";

interface Props {
  art: string | null;
  /** Without art, its initial stands in. */
  name: string;
}

/** A square picture. An author's art only ever loads as an image, where it can run nothing. */
export function Picture({ art, name }: Props) {
  const { assetUrl } = useTable();
  if (art) return <img class="adv-picture" src={assetUrl(art)} alt="" draggable={false} />;
  return (
    <svg class="adv-picture adv-monogram" viewBox="0 0 120 120" aria-hidden="true">
      <path d="M60 8l52 52-52 52L8 60z" />
      <text x="60" y="78">
        {[...name][0]?.toUpperCase()}
      </text>
    </svg>
  );
}
