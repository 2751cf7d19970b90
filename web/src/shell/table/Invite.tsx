import TvIcon from "~icons/lucide/tv";
import { CodeTiles, CopyLink, Qr } from "../parts/Share";
import { paths } from "../route";

export function Invite({ code }: { code: string }) {
  return (
    <div class="sh-stack">
      <CodeTiles code={code} />
      <Qr path={paths.table(code)} />
      <CopyLink path={paths.table(code)} label="Link to this table" />
      <a class="button quiet" href={paths.tv(code)} target="_blank" rel="noreferrer">
        <TvIcon /> Show it on a TV
      </a>
    </div>
  );
}
