import { useEffect, useState } from "preact/hooks";
import { FilePicker, Segmented, Toggle, type Upload } from "../../ui";
import type { OptionsProps } from "../contract";
import type { Listing, Wire } from "./wire";
import { Shelved } from "./workshop/Shelved";
import { usePreview } from "./workshop/usePreview";
import "./workshop/options.css";

const SERVERS_DEFAULT = "monochrome";

function recommendedMode({ modes }: Listing): string {
  return modes.find((mode) => mode.recommended && mode.problems.length === 0)?.id ?? "story";
}

export function Options({ catalogue, options, onChange, onFault, queryGame }: OptionsProps<Wire>) {
  const chosen = options.adventure ?? SERVERS_DEFAULT;
  const isUpload = typeof chosen !== "string";
  // These two stay on offer while another story is selected.
  const [upload, setUpload] = useState(isUpload ? chosen : null);
  const [stored] = useState(options);
  const { copy } = stored;
  const { preview, failure, checking } = usePreview(upload, queryGame);

  const shelved = (name: string) => catalogue.adventures.find((listing) => listing.name === name);
  const listing = isUpload ? preview?.listing : shelved(chosen);
  const mode = listing?.modes.find(({ id }) => id === options.mode);

  // A file that the server holds has no listing, only the names of its modes.
  const modes =
    listing?.modes.map(({ id, name, text, minutes, recommended }) => ({
      value: id,
      label: name,
      hint: [recommended && "Recommended.", text, minutes && `About ${minutes} minutes.`]
        .filter(Boolean)
        .join(" "),
    })) ?? Object.entries(options.modes ?? {}).map(([value, label]) => ({ value, label }));

  // The form recommends other things than the server's defaults, so it has to say them.
  useEffect(() => {
    const advised = { free_play: true, ...(listing && { mode: recommendedMode(listing) }) };
    if (Object.keys(advised).some((key) => !(key in options))) onChange({ ...advised, ...options });
  }, [listing, options]);

  const isBroken = Boolean((isUpload && failure) || (mode ?? listing)?.problems.length);
  const waiting = isUpload && checking ? "The zip is still being checked." : null;
  const fault = isBroken ? "Mend that adventure, or choose another." : waiting;
  useEffect(() => onFault(fault), [fault]);

  // A team and a mode belong to one story.
  const choose = (adventure: string | Upload) =>
    onChange({
      adventure,
      free_play: options.free_play,
      ...(adventure === stored.adventure && { modes: stored.modes }),
      ...(adventure === copy?.name && { copy }),
    });

  return (
    <div class="adv-options">
      <fieldset class="adv-shelf">
        <legend class="ui-label">Adventure</legend>
        {catalogue.adventures.map((it) => (
          <Shelved
            key={it.name}
            title={it.title}
            listing={it}
            note={it.built_in ? undefined : "from this server’s folder"}
            checked={it.name === chosen}
            onChoose={() => choose(it.name)}
          />
        ))}
        {copy && !shelved(copy.name) && (
          <Shelved
            title={copy.name}
            note="Kept with this table"
            checked={copy.name === chosen}
            onChoose={() => choose(copy.name)}
          />
        )}
        <div role="status">
          {upload && (
            <Shelved
              title={preview?.listing.title ?? upload.name}
              listing={preview?.listing}
              note={checking ? "Checking…" : preview ? upload.name : "Uploaded"}
              failure={failure}
              cover={preview?.cover}
              warnings={preview?.warnings}
              checked={isUpload}
              onChoose={() => choose(upload)}
            />
          )}
        </div>
      </fieldset>
      {modes.length > 1 && (
        <Segmented
          label="Mode"
          value={options.mode ?? "story"}
          options={modes}
          onChange={(id) => onChange({ ...options, mode: id, resume: null })}
        />
      )}
      {listing?.problems.length === 0 &&
        mode?.problems.map((problem) => (
          <p key={problem} class="ui-error">
            {problem}
          </p>
        ))}
      <Toggle
        label="Free play"
        hint={
          options.free_play
            ? "Recommended. Act when you like: a tap takes you there, and brings the cards you need."
            : "Off: take turns, ride and hand cards over, as with the box."
        }
        checked={options.free_play ?? true}
        onChange={(free_play) => onChange({ ...options, free_play, resume: null })}
      />
      <FilePicker
        label="Upload an adventure (.zip)"
        accept=".zip"
        onPick={(file) => {
          setUpload(file);
          choose(file);
        }}
      />
    </div>
  );
}
