// Runs before the page, and shows a browser that is too old a message in its place.
// It is served as written, so it keeps to the JavaScript of 2009. The build fills in the versions.
// biome-ignore-all lint/complexity: the newer forms are what such a browser cannot read
(function () {
  function turnAway() {
    var app = document.getElementById("app");
    if (app) app.parentNode.removeChild(app);
    document.getElementById("too-old").removeAttribute("hidden");
  }

  function before(name, oldest) {
    var found = new RegExp(name.concat("/(\\d+)")).exec(navigator.userAgent);
    return found && Number(found[1]) < oldest;
  }

  // Safari's version is missing or wrong in apps and on TVs. It gained `aspect-ratio` in 15.
  var able =
    window.CSS && CSS.supports("aspect-ratio", "1") && window.ResizeObserver && "".replaceAll;
  if (!able || before("Chrome", OLDEST_CHROME) || before("Firefox", OLDEST_FIREFOX)) turnAway();

  addEventListener("error", function (event) {
    var app = document.getElementById("app");
    if (event.error instanceof SyntaxError && app && !app.firstChild) turnAway();
  });
})();
