import { Store } from "../store";

/** The latest programming error that nothing caught. No such error may pass in silence. */
export const uncaught = new Store<string | null>(null);

export function dismissUncaught() {
  uncaught.value = null;
}

const BUGS = [TypeError, ReferenceError, RangeError, SyntaxError];

function note(error: unknown) {
  // Extensions and translators run scripts in the page too, and their errors are not ours.
  const ours =
    error instanceof Error && error.stack?.includes(new URL("assets/", location.href).href);
  if (ours && BUGS.some((kind) => error instanceof kind)) uncaught.value = error.message;
}

addEventListener("error", ({ error }) => note(error));
addEventListener("unhandledrejection", ({ reason }) => note(reason));
