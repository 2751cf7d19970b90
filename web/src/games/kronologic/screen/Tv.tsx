import { Latest } from "../asking/Asker";
import { Sightings } from "../asking/Clues";
import { Plan } from "../pieces/Plan";
import { PlaceFace } from "../pieces/pieces";
import { Counts } from "../sheet/Tables";
import { Briefing, Investigators } from "./Briefing";
import type { Play } from "./usePlay";

/** The middle of the table, for a shared screen: the map, the last card and every shared count. */
export function Tv({ play: { screen, notes } }: { play: Play }) {
  return (
    <div class="kr-tv">
      <div>
        <Briefing screen={screen} />
        <div class="kr-city">
          <Plan>
            {(place) => (
              <div class="kr-piece kr-place">
                <PlaceFace place={place} />
              </div>
            )}
          </Plan>
        </div>
        <Sightings view={screen.view} />
      </div>
      <div>
        <Investigators screen={screen} />
        <div class="kr-reader">
          <Latest screen={screen} />
        </div>
        <div class="kr-paper kr-tables">
          <Counts notes={notes} />
        </div>
      </div>
    </div>
  );
}
