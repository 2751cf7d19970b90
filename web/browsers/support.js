// Which of the oldest browsers lack a feature, by MDN's compatibility data.
import { createRequire } from "node:module";
import { OLDEST } from "./oldest.js";

export const MDN = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Such as ["safari 15"]. Empty if all have it, or if MDN does not list it. */
export function lacking(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([name, oldest]) => {
      const statements = [support[name.replace("ios_saf", "safari_ios")]].flat();
      return !statements.some(
        ({ version_added, flags }) =>
          !flags && Number.parseFloat(String(version_added).replace("≤", "")) <= oldest,
      );
    })
    .map((browser) => browser.join(" "));
}
