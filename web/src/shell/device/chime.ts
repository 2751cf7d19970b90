import { memory } from "./memory";

let context: AudioContext | undefined;

function wakeAudio() {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

// Safari on a phone starts sound only during a tap, and stops it whenever the screen sleeps.
addEventListener("click", () => memory.value.sound && wakeAudio(), { capture: true });

/** Two soft rising notes. A browser stays silent until the page has been touched. */
export function chime() {
  if (navigator.userActivation?.hasBeenActive === false) return;
  const audio = wakeAudio();
  for (const [index, frequency] of [659.25, 987.77].entries()) {
    const start = audio.currentTime + index * 0.13;
    const tone = new OscillatorNode(audio, { frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.2, start + 0.02);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
