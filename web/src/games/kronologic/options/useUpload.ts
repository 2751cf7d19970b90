import { useEffect, useRef, useState } from "preact/hooks";
import type { Upload } from "../../../ui";

/** Holds the form back for as long as there is a reason, and no longer than its part is shown. */
export function useFault(onFault: (reason: string | null) => void, reason: string | null) {
  useEffect(() => {
    onFault(reason);
    return () => onFault(null);
  }, [reason]);
}

/** Has the server read a file as soon as it is picked. Only a sound one reaches `onSound`. */
export function useUpload<Found>(
  read: (file: Upload) => Promise<Found>,
  onSound: (file: Upload, found: Found) => void,
) {
  const [state, setState] = useState<{ found?: Found; error?: string; reading?: string }>({});
  // A reply must not act on a form that has moved on, nor with the options of an earlier render.
  const now = useRef({ file: null as Upload | null, onSound }).current;
  now.onSound = onSound;
  useEffect(() => () => void Object.assign(now, { file: null }), []);

  async function onPick(file: Upload) {
    now.file = file;
    setState({ reading: `${file.name} is still being read.` });
    const next = await read(file).then(
      (found) => ({ found }),
      (error: Error) => ({ error: error.message }),
    );
    if (now.file !== file) return;
    if ("found" in next) now.onSound(file, next.found);
    setState(next);
  }

  const fault = state.reading ?? (state.error ? "That file has a fault. Choose another." : null);
  return { ...state, fault, onPick };
}
