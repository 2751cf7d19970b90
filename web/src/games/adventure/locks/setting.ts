/** How a lock's controls stand, and the code that this spells. */
import type { Control } from "../wire";

/** Indexes into one control's values. Wires have one for each end, which is `LOOSE` until plugged. */
export type Setting = number[];
export const LOOSE = -1;

export interface ControlProps {
  control: Control;
  setting: Setting;
  onChange(setting: Setting): void;
}

export function atRest({ kind, values, ends }: Control): Setting {
  if (kind === "dial") return [0];
  if (kind === "slider") return [Math.floor((values.length - 1) / 2)];
  return ends.map(() => LOOSE);
}

/** The setting with this value taken out, or else put in last. */
export function toggled(setting: Setting, index: number): Setting {
  return setting.includes(index) ? setting.filter((it) => it !== index) : [...setting, index];
}

/** The code to send, or "" while some control is not fully set. */
export function codeOf(controls: Control[], settings: Setting[]): string {
  const parts = controls.map(({ values, count }, index) => {
    const names = (settings[index] ?? []).flatMap((at) => values[at]?.name ?? []);
    return names.length < count ? "" : names.join(", ");
  });
  return parts.includes("") ? "" : parts.join("; ");
}
