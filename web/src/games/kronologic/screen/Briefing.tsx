import { SeatBadge } from "../../../ui";
import type { ScreenProps } from "../../contract";
import { isFirstAttempt } from "../options/progress";
import type { Wire } from "../wire";
import { caseName } from "../words";

type Props = { screen: ScreenProps<Wire> };

/** What to find out, and the scenario's rule, which never leaves the screen. */
export function Briefing({ screen }: Props) {
  const { view, players } = screen;
  const { campaign, title } = view.origin;
  return (
    <section class="kr-briefing" aria-label="The case">
      <small>{campaign ? `Case ${campaign}` : caseName(view)}</small>
      <h2>{campaign ? title : view.briefing.title}</h2>
      {players.length === 1 && <Meter screen={screen} />}
      <p>
        <strong class="kr-goal">{view.briefing.goal} </strong>
        <span class="kr-rule">{view.briefing.rule}</span>
      </p>
    </section>
  );
}

/** A solo player's count of questions, against the best medal that is still within reach. */
function Meter({ screen }: Props) {
  const { medals, investigators } = screen.view;
  const asked = investigators[0]?.questions ?? 0;
  if (!medals || !isFirstAttempt(screen)) return <span class="kr-meter">{asked} asked</span>;
  const metal = (["gold", "silver"] as const).find((limit) => asked <= medals[limit]);
  return (
    <span
      class="kr-meter"
      title={`Gold: up to ${medals.gold} questions. Silver: up to ${medals.silver}.`}
    >
      {asked} asked · {metal ? `${metal} up to ${medals[metal]}` : "bronze"}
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
              <strong>{player.name}</strong>
              <small>{used_hints ? `${news}, hints` : news}</small>
            </span>
          </li>
        );
      })}
    </ul>
  );
}
