import { SeatBadge } from "../../../ui";
import type { ScreenProps } from "../../contract";
import type { Wire } from "../wire";
import { caseName } from "../words";

type Props = { screen: ScreenProps<Wire> };

/** What to find out, and the scenario's rule, which never leaves the screen. */
export function Briefing({ screen }: Props) {
  const { view, players } = screen;
  const { campaign, title, kind } = view.origin;
  return (
    <section class="kr-briefing" aria-label="The case">
      <small>{campaign ? `Case ${campaign}` : title ? view.briefing.title : caseName(view)}</small>
      <h2>{title ?? view.briefing.title}</h2>
      {(players.length === 1 || view.medal_in_reach) && kind !== "box" && <Meter screen={screen} />}
      <p>
        <strong class="kr-goal">{view.briefing.goal} </strong>
        <span class="kr-rule">{view.briefing.rule}</span>
      </p>
    </section>
  );
}

/** The player's count of questions, against the best medal that is still within reach. */
function Meter({ screen }: Props) {
  const { medals, investigators, medal_in_reach: metal } = screen.view;
  const asked = investigators[screen.view.seat ?? 0]?.questions ?? 0;
  if (!medals || !metal) return <span class="kr-meter">{asked} asked</span>;
  return (
    <span
      class="kr-meter"
      title={`Gold: up to ${medals.gold} questions. Silver: up to ${medals.silver}.`}
    >
      {asked} asked · {metal === "bronze" ? metal : `${metal} up to ${medals[metal]}`}
    </span>
  );
}

/** Who is still in, and how much each has asked. */
export function Investigators({ screen: { view, players, activeSeats } }: Props) {
  if (players.length === 1) return null;
  return (
    <ul class="kr-investigators" aria-label="Investigators">
      {players.map((player) => {
        const { status, questions = 0, used_hints } = view.investigators[player.seat] ?? {};
        const news = status === "playing" ? `${questions} asked` : "out";
        return (
          <li
            key={player.seat}
            aria-current={activeSeats.includes(player.seat)}
            data-out={status !== "playing"}
          >
            <SeatBadge player={player} />
            <span>
              <strong translate={false}>{player.name}</strong>
              <small>{used_hints ? `${news}, hints` : news}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
