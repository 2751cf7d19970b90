import { useEffect } from "preact/hooks";
import Door from "~icons/lucide/door-open";
import { forgetTable } from "../device/memory";
import { carrySeats } from "../net/tables";
import { HomeButton, Loading, Notice } from "../parts/Notice";
import { paths, redirect } from "../route";
import { followGroup } from "../tv/follow";
import type { TableInfo } from "../wire";

/** A table that never began. If its group chose another game, the page follows them. */
export function ClosedLobby({ table, asTv }: { table: TableInfo; asTv: boolean }) {
  const { code, rematch } = table;
  useEffect(() => {
    if (!rematch) return;
    carrySeats(code, rematch);
    if (asTv) followGroup(code, rematch);
    else redirect(paths.table(rematch));
    return () => forgetTable(code);
  }, [rematch]);
  if (rematch) return <Loading />;
  return (
    <Notice icon={<Door />} title="This table closed before it began" actions={<HomeButton />} />
  );
}
