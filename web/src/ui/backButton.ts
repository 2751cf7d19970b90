/**
 * Back closes the top dialog, and stays on the page. Open dialogs share one history entry. It is
 * left in place when they close in another way, as going back then would race with any navigation
 * that the dialog started; the next Back passes over it.
 */

const closers: (() => void)[] = [];
/** The address at which the current history entry is a dialogs' one. */
let markedAt = history.state?.dialog ? location.href : null;

function mark() {
  if (!history.state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
  markedAt = location.href;
}

addEventListener("popstate", () => {
  const leftMark = markedAt === location.href && !history.state?.dialog;
  markedAt = history.state?.dialog ? location.href : null;
  if (!leftMark) return;
  const close = closers.at(-1);
  if (!close) return history.back();
  mark();
  close();
});

/** Until the returned function is called, Back calls `close`. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  mark();
  return () => void closers.splice(closers.indexOf(close), 1);
}
