/**
 * Keeps the page alive under a browser's translator, which swaps text nodes for nodes of its own
 * and leaves Preact updating the old ones.
 *
 * Before each render, the nodes that were swapped out go back in, blank, so that Preact finds
 * them where it left them. Each element that the render then changes is put back into English,
 * for the translator to meet afresh. All others keep their translation.
 */
import { options } from "preact";
import { withNamesShielded } from "./names";

/** An element's children and their words, as Preact last left them. */
interface Original {
  children: Node[];
  words: Map<Text, string>;
  /** Whether its names have been marked. */
  shielded?: boolean;
}

const originals = new WeakMap<Node, Original>();
/** The elements that have lost a text node since the last render. */
const robbed = new Set<Node>();
let translating = false;

export function followTranslation(root: Element) {
  const observer = new MutationObserver(noteForeign);
  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });

  function noteForeign(records: MutationRecord[]) {
    noteTranslator(records);
    observer.takeRecords();
  }

  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      noteForeign(observer.takeRecords());
      for (const parent of robbed) putBackBlank(parent);
      robbed.clear();
      observer.takeRecords();
      render();
      const changes = observer.takeRecords();
      if (translating) noteRender(changes);
      observer.takeRecords();
    });
}

const isText = (node: Node): node is Text => node instanceof Text;

function byParent(records: MutationRecord[]) {
  const groups = new Map<Node, MutationRecord[]>();
  for (const record of records) {
    const parent = isText(record.target) ? record.target.parentNode : record.target;
    if (parent) groups.set(parent, [...(groups.get(parent) ?? []), record]);
  }
  return groups;
}

function noteTranslator(records: MutationRecord[]) {
  // A node that was merged and then removed has no parent left to be grouped by.
  const oldWords = new Map(records.toReversed().map(({ target, oldValue }) => [target, oldValue]));
  for (const [parent, changes] of byParent(records)) {
    const known = originals.get(parent);
    if (known) {
      robbed.add(parent);
      if (isUndone(parent, known)) restore(parent, known, []);
    } else if (changes.some(({ target, removedNodes }) => [target, ...removedNodes].some(isText))) {
      translating = true;
      const children = changes.reduceRight(undo, [...parent.childNodes] as Node[]);
      const words = children.filter(isText).map((text) => [text, oldWords.get(text) ?? text.data]);
      originals.set(parent, { children, words: new Map(words as [Text, string][]) });
      robbed.add(parent);
      shieldNames(parent);
    }
  }
}

function undo(children: Node[], { addedNodes, removedNodes, previousSibling }: MutationRecord) {
  const kept = children.filter((child) => ![...addedNodes].includes(child));
  return kept.toSpliced(kept.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
}

/** "Show original" takes the translator's nodes away, and would leave only our blank ones. */
const isUndone = (parent: Node, { children, words }: Original) =>
  [...parent.childNodes].every((child) => children.includes(child)) &&
  [...words.keys()].every(({ data }) => data === "");

function putBackBlank(parent: Node) {
  let next: Node | null = null;
  for (const child of originals.get(parent)?.children.toReversed() ?? []) {
    if (isText(child) && child.parentNode !== parent) {
      child.replaceWith(child.data);
      child.data = "";
      parent.insertBefore(child, next);
    }
    if (child.parentNode === parent) next = child;
  }
}

function noteRender(records: MutationRecord[]) {
  for (const [parent, changes] of byParent(records)) {
    const original = originals.get(parent);
    if (original) restore(parent, original, changes);
    shieldNames(parent);
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      if (added instanceof Element) [added, ...added.querySelectorAll("*")].forEach(shieldNames);
    }
  }
}

/** Leaves an element as it would be if only Preact, with these changes, had ever touched it. */
function restore(parent: Node, { children, words }: Original, changes: MutationRecord[]) {
  const added = new Set(changes.flatMap(({ addedNodes }) => [...addedNodes]));
  const removed = new Set(changes.flatMap(({ removedNodes }) => [...removedNodes]));
  const wanted = children.filter((child) => !removed.has(child));
  let before: Node | undefined;
  for (const child of [...parent.childNodes]) {
    if (added.has(child)) wanted.splice(wanted.indexOf(before as Node) + 1, 0, child);
    if (wanted.includes(child)) before = child;
    else if (child.textContent) child.remove();
  }
  // Only what is out of place moves, as a move costs an element its focus.
  wanted.reduceRight((next: Node | null, child) => {
    const late = next && child.compareDocumentPosition(next) & Node.DOCUMENT_POSITION_PRECEDING;
    if (late || child.parentNode !== parent) parent.insertBefore(child, next);
    return child;
  }, null);
  for (const [text, data] of words) {
    if (!changes.some(({ target }) => target === text)) text.data = data;
  }
  originals.delete(parent);
}

/** Shows each text that holds a name as a copy in which the name is marked, and blanks our own. */
function shieldNames(parent: Node) {
  if (!(parent instanceof HTMLElement) || parent.closest("[translate=no], select, textarea"))
    return;
  const translated = originals.get(parent);
  if (translated?.shielded) return;
  const children = translated?.children ?? [...parent.childNodes];
  const words = translated?.words ?? new Map(children.filter(isText).map((one) => [one, one.data]));
  const copies = [...words].map(([text, data]) => ({ text, copy: withNamesShielded(data) }));
  if (!copies.some(({ copy }) => copy)) return;
  if (translated) restore(parent, translated, []);
  originals.set(parent, { children, words, shielded: true });
  for (const { text, copy } of copies) {
    if (!copy) continue;
    text.before(copy);
    text.data = "";
  }
}
