import { useLoaded } from "../hooks";
import type { CoverReply } from "../wire";
import type { Session } from "./session";

/** What a lobby shows of its content, where that is not the game's own. Undefined while it loads. */
export function useCover({ table, token, call }: Session) {
  const { value, problem } = useLoaded(JSON.stringify([table.code, table.labels]), async () =>
    table.status === "lobby" ? (await call<CoverReply>(token, "GET", "/cover")).cover : null,
  );
  return problem ? null : value;
}
