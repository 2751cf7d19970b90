import type { ChangesFrame, StateFrame, Wire } from "../wire";

export type ServerFrame = Exclude<Wire["server_frame"], ChangesFrame>;

const PING_EVERY = 3000;
const PONG_WITHIN = 5000;
const FIRST_FRAME_WITHIN = 8000;

export interface Listener {
  onFrame(frame: ServerFrame): void;
  /** Called once, unless `close` comes first. */
  onLost(): void;
}

/**
 * One WebSocket to a table, which notices its own death. A browser can take minutes to report
 * a link that has gone silent, so this one pings, and gives up when nothing comes back.
 */
export class Socket {
  #socket: WebSocket;
  #listener: Listener;
  #pinger = setInterval(() => this.ping(), PING_EVERY);
  #deadline: number | undefined;
  #state: StateFrame | undefined;

  constructor(code: string, tokens: string[], listener: Listener) {
    const url = new URL(`api/tables/${code}/live?changes=1`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    this.#listener = listener;
    // Subprotocols are the one header that a page can set, and they keep tokens out of the URL.
    this.#socket = new WebSocket(url, ["tabletime", ...tokens.map((token) => `token.${token}`)]);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      const frame = this.#whole(JSON.parse(data));
      // Only an answer shows that the link works both ways. A fresh state answers the handshake.
      if (frame.type !== "state" || frame.fresh) {
        clearTimeout(this.#deadline);
        this.#deadline = undefined;
      }
      listener.onFrame(frame);
    };
    this.#expectFrame(FIRST_FRAME_WITHIN);
  }

  send(frame: Wire["client_frame"]) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(frame));
  }

  ping(within = PONG_WITHIN) {
    this.send({ type: "ping" });
    this.#expectFrame(within);
  }

  close() {
    clearInterval(this.#pinger);
    clearTimeout(this.#deadline);
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
  }

  /** After its first state, the server sends only the fields that have changed. */
  #whole(frame: Wire["server_frame"]): ServerFrame {
    if (frame.type === "state") this.#state = frame;
    if (frame.type !== "changes") return frame;
    const last = this.#state as StateFrame;
    const view = { ...(last.view as Record<string, unknown>), ...frame.view };
    for (const [field, items] of Object.entries(frame.items)) {
      view[field] = Object.assign([...(view[field] as unknown[])], items);
    }
    this.#state = { ...last, ...frame.state, view, log: frame.log, fresh: false };
    return this.#state;
  }

  #expectFrame(within: number) {
    this.#deadline ??= setTimeout(() => this.#lose(), within);
  }

  #lose() {
    this.close();
    this.#listener.onLost();
  }
}
