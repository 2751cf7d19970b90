import { useEffect } from "preact/hooks";
import Compass from "~icons/lucide/compass";
import WifiOff from "~icons/lucide/wifi-off";
import { Home } from "./home/Home";
import { PersonalLinkPage, SeatLinkPage } from "./home/LinkPages";
import { meetServer, server } from "./net/server";
import { Boundary } from "./parts/Boundary";
import { HomeButton, Loading, Notice } from "./parts/Notice";
import { Toasts } from "./parts/Toasts";
import { type Route, route } from "./route";
import { useStore } from "./store";
import { TablePage } from "./table/TablePage";
import "./parts/parts.css";

export function App() {
  const here = useStore(route);
  const info = useStore(server);
  useEffect(() => void meetServer(), []);
  return (
    <>
      <Boundary key={"code" in here ? here.code : here.page}>
        {info === "loading" ? (
          <Loading />
        ) : info === "offline" ? (
          <Notice icon={<WifiOff />} title="The server does not answer">
            <p>This page will carry on by itself as soon as it does.</p>
          </Notice>
        ) : (
          <Page here={here} />
        )}
      </Boundary>
      <Toasts />
    </>
  );
}

function Page({ here }: { here: Route }) {
  switch (here.page) {
    case "home":
      return <Home />;
    case "table":
    case "replay":
    case "tv":
      return <TablePage key={here.page === "tv"} code={here.code} page={here.page} />;
    case "seat":
      return <SeatLinkPage code={here.code} token={here.token} />;
    case "personal":
      return <PersonalLinkPage payload={here.payload} />;
    case "unknown":
      return (
        <Notice icon={<Compass />} title="There is nothing here" actions={<HomeButton />}>
          <p>The link may have been cut short. A table’s code has five letters.</p>
        </Notice>
      );
  }
}
