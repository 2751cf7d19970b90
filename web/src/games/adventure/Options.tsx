import type { OptionsProps } from "../contract";
import type { Listing, Wire } from "./wire";

const SERVERS_DEFAULT = "monochrome";

function facts({ author, minutes, characters, built_in }: Listing): string {
  return [
    author && `By ${author}`,
    minutes && `about ${minutes} minutes`,
    characters.length > 0 && `${characters.length} characters`,
    !built_in && "from this server’s folder",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Options({ catalogue, options, onChange }: OptionsProps<Wire>) {
  const { adventures } = catalogue;
  const chosen = options.adventure ?? SERVERS_DEFAULT;
  return (
    <fieldset class="adv-shelf">
      <legend class="ui-label">Adventure</legend>
      {adventures.map((listing) => {
        const broken = listing.problems.length > 0;
        return (
          <div key={listing.name} class="adv-listing" data-broken={broken}>
            <label>
              <input
                type="radio"
                name="adventure"
                checked={listing.name === chosen}
                disabled={broken}
                onChange={() => onChange({ adventure: listing.name })}
              />
              <span>
                <strong>{listing.title || listing.name}</strong>
                {listing.blurb && <span class="adv-prose">{listing.blurb}</span>}
                <span class="ui-hint">
                  {broken ? "It cannot be played until this is mended:" : facts(listing)}
                </span>
              </span>
            </label>
            {listing.problems.map((problem, index) => (
              <p key={index} class="ui-error">
                {problem}
              </p>
            ))}
          </div>
        );
      })}
    </fieldset>
  );
}
