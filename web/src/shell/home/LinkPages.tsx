/** Where a personal link, or a link to one seat, arrives. */

import { useEffect } from "preact/hooks";
import KeyRound from "~icons/lucide/key-round";
import Unlink from "~icons/lucide/unlink";
import { counted, listed } from "../../ui";
import { keepTokens, rememberTable } from "../device/memory";
import { adopt, unpack } from "../device/personalLink";
import { HomeButton, Loading, Notice } from "../parts/Notice";
import { paths, redirect } from "../route";

export function SeatLinkPage({ code, token }: { code: string; token: string }) {
  useEffect(() => {
    keepTokens(code, [token]);
    rememberTable(code, () => ({ shown: token }));
    redirect(paths.table(code));
  }, [code, token]);
  return <Loading />;
}

export function PersonalLinkPage({ payload }: { payload: string }) {
  const carried = unpack(payload);
  if (!carried) {
    return (
      <Notice icon={<Unlink />} title="This link is incomplete" actions={<HomeButton />}>
        <p>Part of it was lost on the way. Copy the whole of it from the other browser.</p>
      </Notice>
    );
  }

  const { name, tables, keepsakes } = carried;
  const contents = [
    tables.length > 0 && `your place at ${counted(tables.length, "table")}`,
    Object.keys(keepsakes).length > 0 && "your medals",
  ].filter((part) => part !== false);

  const accept = () => {
    adopt(carried);
    redirect(tables.length === 1 && tables[0] ? paths.table(tables[0].code) : paths.home);
  };

  return (
    <Notice
      icon={<KeyRound />}
      title={name ? `Welcome back, ${name}` : "Welcome back"}
      actions={
        <>
          <button type="button" class="button primary" onClick={accept}>
            Add to this browser
          </button>
          <button type="button" class="button" onClick={() => redirect(paths.home)}>
            Not now
          </button>
        </>
      }
    >
      <p>This link carries {listed(contents) || "no seats or medals yet"}.</p>
    </Notice>
  );
}
