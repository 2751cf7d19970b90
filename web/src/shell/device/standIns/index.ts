/** The scripted half of browsers/lower-css.js, and a modal `<dialog>` for Safari before 15.4. */
import dialogs from "dialog-polyfill";
import { fitContainers } from "./containers";
import { markHas } from "./has";
import "./standIns.css";

const root = document.documentElement;

if (!("HTMLDialogElement" in window)) {
  root.dataset.noDialog = "";
  Object.assign(HTMLElement.prototype, {
    showModal(this: HTMLDialogElement) {
      // This gives the element a `showModal` of its own.
      dialogs.forceRegisterDialog(this);
      this.showModal();
    },
  });
}

if (!CSS.supports("selector(:focus-visible)")) {
  root.dataset.anyFocus = "";
  const { matches } = Element.prototype;
  Object.assign(Element.prototype, {
    matches(this: Element, selector: string) {
      return matches.call(this, selector.replaceAll(":focus-visible", ":focus"));
    },
  });
}

const jobs = [
  !CSS.supports("height: 1dvh") &&
    (() => root.style.setProperty("--dvh", `${innerHeight / 100}px`)),
  !CSS.supports("selector(:has(a))") && markHas,
  !CSS.supports("container-type: size") && (() => fitContainers(sizes)),
].filter((job) => job !== false);

const changes = new MutationObserver(refreshSoon);
const sizes = new ResizeObserver(refreshSoon);
let due = false;

function refreshSoon() {
  if (due) return;
  due = true;
  requestAnimationFrame(() => {
    due = false;
    for (const job of jobs) job();
    changes.takeRecords();
  });
}

changes.observe(root, { subtree: true, childList: true, attributes: true });
for (const event of ["focusin", "focusout", "change", "load"]) {
  document.addEventListener(event, refreshSoon, { capture: true });
}
addEventListener("resize", refreshSoon);
refreshSoon();
