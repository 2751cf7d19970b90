// The game of `relay.py` on boardgame.io: node server.js [FOLDER] --port N. No folder means memory.
const net = require("node:net");
const { parseArgs } = require("node:util");
const { Server, FlatFile, Origins } = require("boardgame.io/server");

const { values, positionals } = parseArgs({
  options: { port: { type: "string" } },
  allowPositionals: true,
});
const [dir] = positionals;
const CELLS = 80;

const relay = {
  name: "relay",
  // Its undo history would triple the size of every update.
  disableUndo: true,
  setup: () => ({
    moves: 0,
    cells: Array.from({ length: CELLS }, (_, id) => ({ id, name: `cell no ${id}`, taps: 0 })),
  }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    tap: ({ G }) => {
      G.cells[G.moves % CELLS].taps += 1;
      G.moves += 1;
    },
  },
};

// boardgame.io has no setting for its address, and would listen on every interface.
const listen = net.Server.prototype.listen;
net.Server.prototype.listen = function (number, ready) {
  return listen.call(this, number, "127.0.0.1", ready);
};

const db = dir ? new FlatFile({ dir }) : undefined;
Server({ games: [relay], db, origins: [Origins.LOCALHOST] }).run(Number(values.port));
