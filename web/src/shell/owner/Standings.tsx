import Download from "~icons/lucide/download";
import { download } from "../net/api";
import { games } from "../net/server";
import { attempt } from "../parts/Toasts";
import type { Standing } from "../wire";

interface Props {
  rows: Standing[];
  token: string;
  query: string;
}

export function Standings({ rows, token, query }: Props) {
  if (rows.length === 0) return <p class="sh-dim">No game has been played to its end here.</p>;
  const saveSheet = () => attempt(download(`owner/standings.csv?${query}`, "standings.csv", token));
  return (
    <>
      <div class="sh-standings">
        {[...new Set(rows.map(({ game }) => game))].map((game) => (
          <section key={game} class="sh-panel">
            <h2>{games().find(({ id }) => id === game)?.title ?? game}</h2>
            <table>
              <thead>
                <tr>
                  <th scope="col">Player</th>
                  <th scope="col">Wins</th>
                  <th scope="col">Played</th>
                </tr>
              </thead>
              <tbody>
                {rows
                  .filter((row) => row.game === game)
                  .map(({ name, wins, played }) => (
                    <tr key={name}>
                      <th scope="row" translate={false}>
                        {name}
                      </th>
                      <td>{wins}</td>
                      <td>{played}</td>
                    </tr>
                  ))}
              </tbody>
            </table>
          </section>
        ))}
      </div>
      <div class="sh-row">
        <button type="button" class="button" onClick={saveSheet}>
          <Download /> Download as CSV
        </button>
      </div>
    </>
  );
}
