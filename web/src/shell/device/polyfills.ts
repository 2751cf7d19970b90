/** What the oldest supported browsers lack. Import this before anything else. */
import "virtual:polyfills";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

// Every browser that has these two also has all else that there is a stand-in for.
const recent = CSS.supports("selector(:has(a))") && CSS.supports("container-type: size");

/** Only an old browser fetches the stand-ins. */
export const polyfilled: Promise<unknown> =
  recent && "HTMLDialogElement" in window ? Promise.resolve() : import("./standIns");
