import { useEffect, useState } from "preact/hooks";
import { games } from "../net/server";

const HOUR = 3600_000;
/** How far back each goes. A night runs past midnight, so it is not a date. */
const PERIODS = {
  "All time": null,
  "Tonight (12 hours)": 12 * HOUR,
  "The last 30 days": 30 * 24 * HOUR,
  "Between dates": null,
};

/** The start of a date field's day, or of the next, in this browser's own zone. */
function midnight(date: string, daysOn = 0) {
  const moment = new Date(`${date}T00:00`);
  return moment.setDate(moment.getDate() + daysOn);
}

/** Gives the query string that the owner's routes take. */
export function Filters({ onChange }: { onChange(query: string): void }) {
  const [form, setForm] = useState({ game: "", period: "All time", from: "", to: "" });
  const dated = form.period === "Between dates";

  useEffect(() => {
    const back = PERIODS[form.period as keyof typeof PERIODS];
    const since = dated ? midnight(form.from) : back && Date.now() - back;
    const until = dated && midnight(form.to, 1);
    const query = new URLSearchParams(form.game ? { game: form.game } : {});
    if (since) query.set("since", new Date(since).toISOString());
    if (until) query.set("until", new Date(until).toISOString());
    onChange(String(query));
  }, [form]);

  const field = (name: keyof typeof form) => ({
    value: form[name],
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setForm({ ...form, [name]: currentTarget.value }),
  });

  return (
    <div class="sh-filters">
      <label class="sh-field">
        <span class="ui-label">Game</span>
        <select {...field("game")}>
          <option value="">All games</option>
          {games().map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      <label class="sh-field">
        <span class="ui-label">Last move</span>
        <select {...field("period")}>
          {Object.keys(PERIODS).map((period) => (
            <option key={period} value={period}>
              {period}
            </option>
          ))}
        </select>
      </label>
      {dated && (
        <>
          <label class="sh-field">
            <span class="ui-label">From</span>
            <input type="date" max="2999-12-31" {...field("from")} />
          </label>
          <label class="sh-field">
            <span class="ui-label">To</span>
            <input type="date" max="2999-12-31" {...field("to")} />
          </label>
        </>
      )}
    </div>
  );
}
