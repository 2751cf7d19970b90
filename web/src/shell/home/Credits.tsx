import { Dialog } from "../../ui";
import { games } from "../net/server";

export function Credits({ onClose }: { onClose(): void }) {
  return (
    <Dialog title="Credits" onClose={onClose}>
      <div class="sh-stack sh-credits">
        <p>
          These are unofficial adaptations, which the games’ designers and publishers have not
          endorsed. If you enjoy one that comes in a box, buy the box.
        </p>
        <dl>
          {games().map(({ id, title, credit }) => (
            <div key={id}>
              <dt>{title}</dt>
              <dd>{credit}</dd>
            </div>
          ))}
          <div>
            <dt>Icons</dt>
            <dd>
              Lorc, Delapouite and the other artists of{" "}
              <a href="https://game-icons.net" target="_blank" rel="noreferrer">
                game-icons.net
              </a>
              , under{" "}
              <a
                href="https://creativecommons.org/licenses/by/3.0/"
                target="_blank"
                rel="noreferrer"
              >
                CC BY 3.0
              </a>
              , recoloured. Lucide, under the ISC licence.
            </dd>
          </div>
          <div>
            <dt>Type</dt>
            <dd>Open fonts from Fontsource, under the SIL Open Font License.</dd>
          </div>
          <div>
            <dt>Tabletime</dt>
            <dd>Its code, words and drawings are under the MIT licence.</dd>
          </div>
        </dl>
      </div>
    </Dialog>
  );
}
