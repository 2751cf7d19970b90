// Translates a page into capitals, changing its nodes in the ways that real translators do.
// biome-ignore lint/correctness/noUnusedVariables: the tests call it
function translatePage(manner) {
  const done = new WeakSet();
  const originals = new Map();

  function translate(text) {
    const capitals = text.data.toUpperCase();
    if (manner === "in place") {
      if (text.data !== capitals) text.data = capitals;
      return;
    }
    const font = document.createElement("font");
    done.add(font.appendChild(document.createElement("font")).appendChild(new Text(capitals)));
    originals.set(font, text);
    text.replaceWith(font);
  }

  function pass() {
    if (manner === "merging") document.body.normalize();
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const spared = text.parentElement.closest("[translate=no], svg");
      if (text.data.trim() && !done.has(text) && !spared) translate(text);
    }
  }

  const observer = new MutationObserver(() => setTimeout(pass));
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  pass();
  window.showOriginal = () => {
    observer.disconnect();
    for (const [font, text] of originals) font.replaceWith(text);
  };
}
