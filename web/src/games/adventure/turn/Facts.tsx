import Route from "~icons/lucide/arrow-up-down";
import Repeat from "~icons/lucide/repeat";
import Quiet from "~icons/lucide/shield-check";
import Siren from "~icons/lucide/siren";
import { capital, elevatorName, locationOf, nameOf, symbolOf, together } from "../lookup";
import { useTable } from "../table";
import type { Plan } from "./plan";
import type { Selection } from "./useSelection";

/** What acting at a location does to the alarm, before its entry is read. */
export function AlarmFact({ rise, location }: { rise: number; location: string }) {
  const { view } = useTable();
  if (!view.alarm) return null;
  const symbol = symbolOf(view, locationOf(view, location)?.symbol ?? null);
  if (rise === 0) {
    return (
      <span class="adv-fact good">
        <Quiet /> {symbol ? `${symbol.name}: you go unnoticed` : "You go unnoticed"}
      </span>
    );
  }
  const major = view.alarm.level + rise >= view.alarm.limit;
  return (
    <span class="adv-fact bad">
      <Siren /> {symbol && `${symbol.name}: `}
      {view.words.alarm} +{rise}
      {major && `. ${capital(view.words.major_alarm)}!`}
    </span>
  );
}

/** All that a player should know about a plan before accepting it. */
export function Facts({ plan, selection }: { plan: Plan; selection: Selection }) {
  const { view } = useTable();
  const legs = (plan.legs ?? []).map(({ elevator, passengers }) => {
    const company = together(passengers.map((id) => nameOf(view, id)));
    return `${elevatorName(view, elevator)}${company && ` with ${company} inside`}`;
  });
  return (
    <p class="adv-facts" aria-live="polite">
      {plan.alarm !== undefined && <AlarmFact rise={plan.alarm} location={selection.subject.id} />}
      {legs.length > 0 && (
        <span class="adv-fact">
          <Route /> {legs.join(", then ")}
        </span>
      )}
      {plan.tried && (
        <span class="adv-fact warn">
          <Repeat /> {plan.tried.answered ? "Tried before" : "Tried before: nothing happened"}
        </span>
      )}
      {plan.note && <span class="adv-fact plain">{plan.note}</span>}
    </p>
  );
}
