import { useEffect, useState } from "preact/hooks";
import type { Keepsakes } from "../../contract";

const KEEPSAKE = "adventure-read-aloud";
const SENTENCE = /\S.*?(?:[.!?]["”’]?(?=\s)|$)/gs;

export interface Speech {
  available: boolean;
  /** Whether new entries are read out by themselves. */
  on: boolean;
  setOn(on: boolean): void;
  /** Reads these after whatever is being read now. */
  say(texts: string[]): void;
  hush(): void;
}

const hush = () => window.speechSynthesis?.cancel();

export function useSpeech(keepsakes: Keepsakes): Speech {
  const voice: SpeechSynthesis | undefined = window.speechSynthesis;
  const [on, setOn] = useState(() => keepsakes.get(KEEPSAKE) === "on");

  useEffect(() => hush, []);

  return {
    available: voice !== undefined,
    on,
    setOn(wanted) {
      setOn(wanted);
      keepsakes.set(KEEPSAKE, wanted ? "on" : "off");
    },
    say(texts) {
      // Some voices fall silent in the middle of a long utterance, so each sentence is its own.
      for (const sentence of texts.flatMap((text) => text.match(SENTENCE) ?? [])) {
        voice?.speak(new SpeechSynthesisUtterance(sentence));
      }
    },
    hush,
  };
}
