/** What the oldest supported browsers lack. Import this before anything else. */
import "virtual:polyfills";

AbortSignal.timeout ??= (milliseconds) => {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
};

// Every browser that has these also has all else that there is a stand-in for.
const recent = ["selector(:has(a))", "container-type: size", "height: 1dvh"].every((feature) =>
  CSS.supports(feature),
);

/** Only an old browser fetches the stand-ins. */
export const polyfilled: Promise<unknown> =
  recent && "HTMLDialogElement" in window ? Promise.resolve() : import("./standIns");
