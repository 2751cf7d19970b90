// The oldest browsers that the page runs on, from `browserslist` in package.json.
import browserslist from "browserslist";
import compat from "core-js-compat";

/** Such as `{ chrome: 94, ios_saf: 15 }`. */
export const OLDEST = {};
for (const release of browserslist(undefined, { path: import.meta.dirname })) {
  const [name, version] = release.split(" ");
  OLDEST[name] = Math.min(OLDEST[name] ?? Infinity, Number.parseFloat(version));
}

/** The same, as Vite's `build.target`. */
export const TARGETS = Object.entries(OLDEST).map(
  ([name, version]) => name.replace("ios_saf", "ios") + version,
);

/** The core-js modules that bring those browsers up to ES2023, which is the `lib` of tsconfig.json. */
export const POLYFILLS = compat({
  targets: OLDEST,
  modules: [/^es\.(array|string)\.(at|find-last|to-(rev|sort|spl)|with)/, "es.object.has-own"],
}).list;
