import { counted } from "../../../ui";
import type { Listing } from "../wire";

interface Props {
  title: string;
  listing?: Listing;
  /** Where it comes from. */
  note?: string;
  failure?: string;
  cover?: string | null;
  warnings?: string[];
  checked: boolean;
  onChoose(): void;
}

/** One adventure among the options, with all that is wrong with it. */
export function Shelved({ title, listing, note, failure, cover, warnings = [], ...radio }: Props) {
  const problems = failure ? [failure] : (listing?.problems ?? []);
  const broken = problems.length > 0;
  const facts = [
    listing?.author && `By ${listing.author}`,
    listing?.minutes && `about ${listing.minutes} minutes`,
    listing && counted(listing.characters.length, "character"),
    note,
  ];
  return (
    <div class="adv-listing" data-broken={broken}>
      {cover && !broken && <img src={cover} alt="" />}
      <label>
        <input
          type="radio"
          name="adventure"
          checked={radio.checked}
          disabled={broken}
          onChange={radio.onChoose}
        />
        <span>
          <strong>{title}</strong>
          {listing?.blurb && <span class="adv-prose">{listing.blurb}</span>}
          <span class="ui-hint">
            {broken
              ? "It cannot be played until this is mended:"
              : facts.filter(Boolean).join(" · ")}
          </span>
        </span>
      </label>
      {problems.map((problem) => (
        <p key={problem} class="ui-error">
          {problem}
        </p>
      ))}
      {warnings.length > 0 && (
        <details>
          <summary>Warnings for its writer</summary>
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
        </details>
      )}
    </div>
  );
}
