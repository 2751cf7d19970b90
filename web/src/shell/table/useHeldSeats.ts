import { useEffect, useState } from "preact/hooks";
import { dropToken, type KnownTable } from "../device/memory";
import { codeOf, request } from "../net/api";
import type { Live } from "../net/connection";
import type { TableState } from "../wire";

export interface HeldSeat {
  seat: number;
  token: string;
  borrowed: boolean;
}

/**
 * Which seat each of this device's tokens holds. Only the server knows, as numbers shift in
 * a lobby and the host can take a seat away, so it is asked again whenever the seats change.
 */
export function useHeldSeats({ code, tokens, borrowed }: KnownTable, live: Live): HeldSeat[] {
  const [seats, setSeats] = useState(new Map<string, number | null>());
  const { snapshot, link } = live;
  const roster = snapshot?.state.table.seats.map(({ id, claimed, borrower }) => [
    id,
    claimed,
    borrower,
  ]);

  useEffect(() => {
    if (tokens.length < 2 || link !== "online") return;
    let wanted = true;
    for (const token of tokens) {
      request<TableState>("GET", `tables/${code}`, { token }).then(
        ({ you }) => wanted && setSeats((old) => new Map(old).set(token, you)),
        (error) => codeOf(error) === "bad-token" && dropToken(code, token),
      );
    }
    return () => {
      wanted = false;
    };
  }, [JSON.stringify([tokens, roster]), link]);

  return tokens
    .flatMap((token) => {
      const seat = (token === snapshot?.token ? snapshot.state.you : seats.get(token)) ?? null;
      return seat === null ? [] : [{ seat, token, borrowed: Boolean(borrowed?.includes(token)) }];
    })
    .sort((a, b) => a.seat - b.seat);
}
