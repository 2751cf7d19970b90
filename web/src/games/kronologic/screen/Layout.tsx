import type { ComponentChildren } from "preact";
import { useMediaQuery } from "../../../ui";
import { Compact } from "./Compact";
import { Tv } from "./Tv";
import type { Play } from "./usePlay";
import { Wide } from "./Wide";

export interface LayoutProps {
  play: Play;
  /** With the box, cards are typed in and not asked for, and the box judges the answer. */
  cardEntry?: ComponentChildren;
}

export function Layout(props: LayoutProps) {
  const wide = useMediaQuery("(min-width: 1180px)");
  if (props.play.screen.mode === "tv") return <Tv play={props.play} />;
  return wide ? <Wide {...props} /> : <Compact {...props} />;
}
