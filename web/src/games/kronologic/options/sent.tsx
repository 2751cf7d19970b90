/** Cases that come from someone else: a file, or a friend's challenge. */
import { useEffect } from "preact/hooks";
import { FilePicker } from "../../../ui";
import type { Keepsakes, OptionsProps } from "../../contract";
import { scoreText } from "../ending/Challenge";
import { useReply } from "../ending/useReply";
import { attemptAt } from "../record/progress";
import type { Options, Preview, Wire } from "../wire";
import { Stakes } from "./cases";
import { useFault, useUpload } from "./useUpload";

type Props = OptionsProps<Wire>;

const hasTried = (keepsakes: Keepsakes, preview: Preview) =>
  preview.keepsakes.some((key) => keepsakes.get(key)) ||
  attemptAt(keepsakes, preview.origin).progress !== undefined;

export function CaseFile({ options, onChange, onFault, keepsakes, queryGame, solo }: Props) {
  const { found, error, fault, onPick } = useUpload(
    (file) => queryGame("preview", { case: file } as Options),
    (file, preview) => onChange({ case: file, practice: hasTried(keepsakes, preview) }),
  );
  useFault(
    onFault,
    fault ?? (options.case ? null : "Choose a case file, or another kind of case."),
  );
  const name = typeof options.case === "string" ? options.case : options.case?.name;
  return (
    <div class="kr-option-card">
      {name && !fault && <strong translate={false}>{name}</strong>}
      {!name && !error && (
        <p>
          Play a case from <code>tabletime kronologic new</code>, or one typed in from the box.
        </p>
      )}
      {found && (
        <p>
          {found.labels.join(" · ")}.{" "}
          <Stakes
            solo={solo}
            tried={options.practice}
            gold={found.medals?.gold}
            tableMedals={found.table_medals}
          />
        </p>
      )}
      {error && <FileFault text={error} />}
      <FilePicker
        label={name || error ? "Choose another file" : "Choose a case file"}
        accept=".json,.yaml,.yml"
        maxMegabytes={1}
        onPick={onPick}
      />
    </div>
  );
}

export const FileFault = ({ text }: { text: string }) => (
  <p class="ui-error kr-file-fault" role="alert">
    {text}
  </p>
);

export function SentCase({ options, onChange, onFault, keepsakes, queryGame, solo }: Props) {
  const { challenge } = options;
  const { result, error } = useReply(
    () => queryGame("preview", { challenge } as Options),
    challenge,
  );
  const tried = result && hasTried(keepsakes, result);
  useFault(onFault, result ? null : (error ?? "The challenge is still being opened."));
  useEffect(() => {
    if (tried) onChange({ practice: true });
  }, [tried]);

  if (error) return <FileFault text={error} />;
  if (!result) return <p class="kr-thinking">Opening the challenge…</p>;
  const { challenger, labels, medals, origin } = result;
  return (
    <div class="kr-option-card">
      <h3>{challenger ? `${challenger.name} challenges you` : "A challenge"}</h3>
      <p>
        {labels.slice(origin.kind === "challenge" && !origin.title ? 1 : 0).join(" · ")}.{" "}
        <Stakes solo={solo} tried={tried} gold={medals?.gold} tableMedals={result.table_medals} />
      </p>
      {challenger && (
        <p>
          {tried ? `Their result: ${scoreText(challenger)}.` : "You see their result at the end."}
        </p>
      )}
    </div>
  );
}
