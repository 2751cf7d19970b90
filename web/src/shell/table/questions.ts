/** The steps that end something for good, each with the question to ask first. */
import type { Question } from "../parts/Confirm";
import { walkAway } from "./seatActions";
import type { Session } from "./session";

export const resign = ({ token, players, state, held, call }: Session): Question => ({
  title: held.length > 1 ? `Resign as ${players[state.you ?? 0]?.name}?` : "Resign?",
  text: "You are out of this game for good. If others play on, you can stay and watch.",
  verb: "Resign",
  run: () => call(token, "POST", "/resign"),
});

export const endGame = ({ hostToken, call }: Session): Question => ({
  title: "End the game for everyone?",
  text: "Nobody wins, and it cannot be taken up again. To take a break, just close the page: the table will wait.",
  verb: "End the game",
  run: () => call(hostToken, "POST", "/end"),
});

export const deleteTable = ({ code, hostToken, call }: Session): Question => ({
  title: "Delete this table?",
  text: "Its moves and everyone’s notes are removed from the server for good.",
  verb: "Delete",
  run: () => call(hostToken, "DELETE", "").then(() => walkAway(code)),
});
