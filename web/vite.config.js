import Icons from "unplugin-icons/vite";
import { defineConfig } from "vite";
import { oldBrowsers } from "./browsers/plugin.js";

/** Makes `import Sun from "~icons/game-icons/sun"` a Preact component, 1em square. */
function iconComponent(svg) {
  const [, viewBox, body] = svg.match(/viewBox="([^"]+)"[^>]*>(.*)<\/svg>/s);
  const props = {
    viewBox,
    width: "1em",
    height: "1em",
    "aria-hidden": "true",
    dangerouslySetInnerHTML: { __html: body },
  };
  return `import { h } from "preact";
    export default (props) => h("svg", { ...${JSON.stringify(props)}, ...props });`;
}

export default defineConfig({
  // Relative addresses let the page work under any path of a reverse proxy.
  base: "./",
  plugins: [Icons({ compiler: { compiler: iconComponent, extension: "js" } }), oldBrowsers()],
  build: {
    outDir: "../src/tabletime/server/static",
    emptyOutDir: true,
    // The Content-Security-Policy allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
});
