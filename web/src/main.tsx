import { polyfilled } from "./shell/device/polyfills";
import "./ui/styles/index.css";
import { render } from "preact";
import { App } from "./shell/App";
import { followTranslation } from "./shell/device/translation";
import { guardTaps } from "./ui";

// In a browser that is too old, browsers/gate.js has taken this away.
const app = document.getElementById("app");
if (app) {
  void polyfilled.then(() => {
    render(<App />, app);
    followTranslation(app);
    guardTaps();
  });
}
