import { useEffect, useState } from "preact/hooks";
import KeyRound from "~icons/lucide/key-round";
import { Segmented } from "../../ui";
import { load, save } from "../device/storage";
import { usePolled } from "../home/usePolled";
import { useTitle } from "../hooks";
import { request } from "../net/api";
import { Logo } from "../parts/Logo";
import { HomeButton, Loading, Notice, Problem } from "../parts/Notice";
import { paths, redirect } from "../route";
import type { Standing, TableSummary } from "../wire";
import { AllTables } from "./AllTables";
import { Filters } from "./Filters";
import { Standings } from "./Standings";
import "./owner.css";

/** Takes the token out of the address, where a glance or the history would give it away. */
export function OwnerLinkPage({ token }: { token: string }) {
  useEffect(() => {
    save("owner", token);
    redirect(paths.owner);
  }, [token]);
  return <Loading />;
}

/** Every table on the server, and the standings over them. */
export function OwnerPage() {
  const token = String(load("owner") ?? "");
  const [tab, setTab] = useState<"tables" | "standings">("tables");
  const [query, setQuery] = useState("");
  const [changes, setChanges] = useState(0);
  const path = `owner/${tab}?${query}`;
  const { value, fault } = usePolled(`${path} ${changes}`, async () =>
    tab === "tables"
      ? { tables: await request<TableSummary[]>("GET", path, { token }) }
      : { standings: await request<Standing[]>("GET", path, { token }) },
  );
  useTitle("All tables");

  if (fault?.code === "bad-token" || fault?.code === "token-needed") return <Locked />;
  return (
    <div class="sh-home sh-owner sh-lamplit">
      <header>
        <Logo />
      </header>
      <main>
        <h1>Your server</h1>
        <Segmented<typeof tab>
          label="Show"
          hideLabel
          value={tab}
          options={[
            { value: "tables", label: "Tables" },
            { value: "standings", label: "Standings" },
          ]}
          onChange={setTab}
        />
        <Filters onChange={setQuery} />
        <Problem text={fault?.message} />
        {value?.tables && (
          <AllTables tables={value.tables} token={token} onChange={() => setChanges(changes + 1)} />
        )}
        {value?.standings && <Standings rows={value.standings} token={token} query={query} />}
      </main>
    </div>
  );
}

function Locked() {
  return (
    <Notice icon={<KeyRound />} title="This needs the owner’s link" actions={<HomeButton />}>
      <p>
        Tabletime prints it when it starts. Each start makes a new one, unless you have set one.
      </p>
    </Notice>
  );
}
