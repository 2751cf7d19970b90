// Plays flat out at either server, and prints its moves a second.
// node drive.js tabletime|boardgame.io PORT TABLES SECONDS
// A table's next move is sent once all four of its sockets have the last one.
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");

const [kind, port, tables, seconds] = process.argv.slice(2);
const base = `http://127.0.0.1:${port}`;
const SEATS = [0, 1, 2, 3];
const WARM_UP_SECONDS = 2;
const RESEND_MS = 2000;

async function post(path, body, token) {
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  const reply = await fetch(base + path, { method: "POST", headers, body: JSON.stringify(body) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return reply.json();
}

/** Each of these opens a table, and gives one function per seat that sends move number n. */
const open = {
  async tabletime(heard) {
    const tickets = [await post("/api/tables", { game: "relay", name: "P0" })];
    const path = `/api/tables/${tickets[0].code}`;
    for (const seat of SEATS.slice(1))
      tickets.push(await post(`${path}/seats`, { name: `P${seat}` }));
    await post(`${path}/start`, {}, tickets[0].token);
    return Promise.all(
      tickets.map(async ({ seat, token }) => {
        const socket = new WebSocket(`${base}${path}/live`, ["tabletime", `token.${token}`]);
        socket.on("message", (text) => {
          const frame = JSON.parse(text);
          if (frame.type === "state") heard(seat, frame.view.moves);
        });
        await once(socket, "open");
        return (n) =>
          socket.send(JSON.stringify({ type: "act", id: `${n}`, action: { type: "tap" } }));
      }),
    );
  },

  async "boardgame.io"(heard) {
    const { matchID } = await post("/games/relay/create", { numPlayers: SEATS.length });
    const senders = [];
    for (const seat of SEATS) {
      const playerID = `${seat}`;
      const joined = await post(`/games/relay/${matchID}/join`, {
        playerID,
        playerName: `P${seat}`,
      });
      const credentials = joined.playerCredentials;
      const socket = io(`${base}/relay`, { transports: ["websocket"], forceNew: true });
      socket.on("update", (_, state) => heard(seat, state.G.moves));
      socket.emit("sync", matchID, playerID, credentials, SEATS.length);
      await once(socket, "sync");
      const move = { type: "MAKE_MOVE", payload: { type: "tap", args: [], playerID, credentials } };
      senders.push((n) => socket.emit("update", move, n, matchID, playerID));
    }
    return senders;
  },
};

let played = 0;

async function table() {
  const seen = SEATS.map(() => 0);
  let moves = 0;
  let sentAt = 0;
  const send = () => {
    sentAt = Date.now();
    senders[moves % SEATS.length](moves);
  };
  const senders = await open[kind]((seat, count) => {
    seen[seat] = count;
    if (Math.min(...seen) > moves) {
      moves += 1;
      played += 1;
      send();
    }
  });
  return () => {
    send();
    // A server that drops a move must not be left with an idle table.
    setInterval(() => Date.now() - sentAt > RESEND_MS && send(), RESEND_MS);
  };
}

async function main() {
  const starts = [];
  for (let n = 0; n < Number(tables); n++) starts.push(await table());
  for (const start of starts) start();
  await sleep(1000 * WARM_UP_SECONDS);
  const [before, began] = [played, performance.now()];
  await sleep(1000 * Number(seconds));
  console.log((1000 * (played - before)) / (performance.now() - began));
  process.exit(0);
}

main();
