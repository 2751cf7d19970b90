/** Nobody touches a TV, so it follows its group to the next table, and back if that one goes. */
import { useEffect } from "preact/hooks";
import { Loading } from "../parts/Notice";
import { paths, redirect } from "../route";

export const tvCameFrom = new Map<string, string>();
const gone = new Set<string>();

export function followGroup(from: string, to: string) {
  if (gone.has(to)) return;
  tvCameFrom.set(to, from);
  redirect(paths.tv(to));
}

export function TvGoesBack({ code }: { code: string }) {
  useEffect(() => {
    gone.add(code);
    redirect(paths.tv(tvCameFrom.get(code) ?? code));
  }, [code]);
  return <Loading />;
}
