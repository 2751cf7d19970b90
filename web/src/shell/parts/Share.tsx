import { useEffect, useState } from "preact/hooks";
import Check from "~icons/lucide/check";
import Copy from "~icons/lucide/copy";
import Phones from "~icons/lucide/monitor-smartphone";
import { copyText } from "../../ui";
import { useLoaded } from "../hooks";
import { send } from "../net/api";
import { chosenLanUrl, lanUrl, lanUrls, reachable, shareUrl } from "../net/server";
import { useStore } from "../store";
import { toast } from "./Toasts";
import "./share.css";

/** A QR code for one of `paths`, or how to make the server reachable if none could work. */
export function Qr({ path }: { path: string }) {
  useStore(chosenLanUrl);
  return reachable() ? <QrImage url={shareUrl(path)} /> : <LoopbackHelp />;
}

/** Shown on the server's own machine, if that is on several networks. */
function AddressChoice() {
  if (lanUrls().length < 2) return null;
  return (
    <label class="sh-field">
      <span class="ui-label">Phones can’t open it? Try another address.</span>
      <select
        translate={false}
        value={lanUrl() ?? ""}
        onChange={({ currentTarget }) => {
          chosenLanUrl.value = currentTarget.value;
        }}
      >
        {lanUrls().map(([url, adapter]) => (
          <option key={url} value={url}>
            {new URL(url).hostname} ({adapter})
          </option>
        ))}
      </select>
    </label>
  );
}

function QrImage({ url }: { url: string }) {
  const svg = useLoaded(url, async () =>
    (await send("POST", "qr", { body: { text: url } })).text(),
  );
  if (svg.problem) return null;
  return (
    <div class={url.length > 150 ? "sh-qr dense" : "sh-qr"}>
      {svg.value && (
        <img
          src={`data:image/svg+xml,${encodeURIComponent(svg.value)}`}
          alt="QR code of the link"
        />
      )}
    </div>
  );
}

function LoopbackHelp() {
  return (
    <div class="sh-loopback">
      <Phones />
      <p>
        Only this computer can reach the table. To let phones in, restart Tabletime with{" "}
        <code>make party</code> or <code>tabletime --lan</code>. Your tables will still be here.
      </p>
    </div>
  );
}

export function CopyLink({ path, label }: { path: string; label: string }) {
  useStore(chosenLanUrl);
  const url = shareUrl(path);
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setCopied(false), 2000);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy() {
    if (await copyText(url)) setCopied(true);
    else toast("This browser would not copy. Select the link, and copy it yourself.");
  }

  return (
    <>
      <div class="sh-inline">
        <input
          type="text"
          readOnly
          aria-label={label}
          value={url}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="button" aria-live="polite" onClick={copy}>
          {copied ? <Check /> : <Copy />}
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
      <AddressChoice />
    </>
  );
}

/** A table's code, set out as letter tiles. */
export function CodeTiles({ code }: { code: string }) {
  return (
    <p
      class="sh-code"
      translate={false}
      role="img"
      aria-label={`Table code ${[...code].join(" ")}`}
    >
      {[...code].map((letter, index) => (
        <span key={index}>{letter}</span>
      ))}
    </p>
  );
}
