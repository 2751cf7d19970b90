/** Where a personal link, or a link to one seat, arrives. */

import { useEffect } from "preact/hooks";
import KeyRound from "~icons/lucide/key-round";
import Unlink from "~icons/lucide/unlink";
import { counted, listed } from "../../ui";
import { follow } from "../device/locker";
import { keepTokens, rememberTable } from "../device/memory";
import { keepUntranslated } from "../device/names";
import { adopt } from "../device/personalLink";
import { useLoaded } from "../hooks";
import { HomeButton, Loading, Notice, ReloadButton } from "../parts/Notice";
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
  const { value: carried, problem } = useLoaded(payload, () => follow(payload));
  if (problem) {
    return (
      <Notice icon={<Unlink />} title="This link did not open" actions={<ReloadButton />}>
        <p>{problem}</p>
      </Notice>
    );
  }
  if (carried === undefined) return <Loading />;
  if (!carried) {
    return (
      <Notice icon={<Unlink />} title="This link is incomplete" actions={<HomeButton />}>
        <p>
          Part of it was lost on the way, or it was made on another server. Copy the whole of it
          from the other browser.
        </p>
      </Notice>
    );
  }

  const { name, tables, keepsakes } = carried;
  if (name) keepUntranslated([name]);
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
