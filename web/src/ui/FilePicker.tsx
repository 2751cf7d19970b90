import { useState } from "preact/hooks";
import FileUp from "~icons/lucide/file-up";

/** A file as the server takes it: bytes, so that working out its encoding is left to one reader. */
export interface Upload {
  name: string;
  base64: string;
}

interface Props {
  label: string;
  /** File endings, such as ".json,.yaml". */
  accept?: string;
  maxMegabytes?: number;
  onPick(upload: Upload): void;
}

export function FilePicker({ label, accept, maxMegabytes = 16, onPick }: Props) {
  const [problem, setProblem] = useState("");

  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setProblem("");
    if (file.size === 0) setProblem(`${file.name} is empty.`);
    else if (file.size > maxMegabytes * 2 ** 20) {
      setProblem(`${file.name} is larger than ${maxMegabytes} MB.`);
    } else {
      await readBase64(file).then(
        (base64) => onPick({ name: file.name, base64 }),
        () => setProblem(`${file.name} could not be read.`),
      );
    }
    // So that choosing the same file again, after mending it, counts as a change.
    input.value = "";
  }

  return (
    <div>
      <label class="button ui-file">
        <FileUp />
        {label}
        <input type="file" accept={accept} onChange={(event) => pick(event.currentTarget)} />
      </label>
      {problem && (
        <p class="ui-error" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

function readBase64(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,/, ""));
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
