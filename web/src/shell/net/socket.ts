import type { Wire } from "../wire";

export type ServerFrame = Wire["server_frame"];

const PING_EVERY = 3000;
const PONG_WITHIN = 5000;
const FIRST_FRAME_WITHIN = 8000;

interface Listener {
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

  constructor(code: string, tokens: string[], listener: Listener) {
    const url = new URL(`api/tables/${code}/live`, document.baseURI);
    url.protocol = url.protocol.replace("http", "ws");
    this.#listener = listener;
    // Subprotocols are the one header that a page can set, and they keep tokens out of the URL.
    this.#socket = new WebSocket(url, ["tabletime", ...tokens.map((token) => `token.${token}`)]);
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      const frame: ServerFrame = JSON.parse(data);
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

  #expectFrame(within: number) {
    this.#deadline ??= setTimeout(() => this.#lose(), within);
  }

  #lose() {
    this.close();
    this.#listener.onLost();
  }
}
