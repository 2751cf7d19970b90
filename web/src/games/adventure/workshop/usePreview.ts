import { useEffect, useState } from "preact/hooks";
import type { Upload } from "../../../ui";
import type { Ask } from "../../contract";
import type { Preview, Wire } from "../wire";

interface Answer {
  preview?: Preview;
  failure?: string;
}

/** What the server makes of this very file. A lobby hands its upload back empty, with none to ask. */
export function usePreview(file: Upload | null, ask: Ask<Wire>): Answer & { checking: boolean } {
  const [answer, setAnswer] = useState<Answer & { file?: Upload }>({});
  useEffect(() => {
    if (!file?.base64) return;
    let wanted = true;
    ask("preview", { file }).then(
      (preview) => wanted && setAnswer({ file, preview }),
      (error: Error) => wanted && setAnswer({ file, failure: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [file]);
  if (answer.file === file) return { ...answer, checking: false };
  return { checking: Boolean(file?.base64) };
}
