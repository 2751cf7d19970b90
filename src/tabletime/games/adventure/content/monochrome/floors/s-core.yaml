levels:
  S:
    name: Core
    text: >-
      The bottom of the tower is a cold, ribbed hall with two pink-banded columns. Six tubes come
      down through the roof, one for each colour, from the floors where you have been. They meet in
      a glass globe, and in the globe hangs one enormous drop. There is a map by the door, and a
      rack of empty ampoules, waiting.
    height: -4
    color: pink
    art: art/levels/S.svg
    parts:
      hatch-shut: {in_stack: 74}
      hatch-open: {in_play: 74}
      plate: {in_play: 74, in_stack: 79}
      charge: {flag: core-charged}
    locations:
      911: {name: Map, symbol: camera, x: 130, y: 330}
      912: {name: Machine, symbol: motion, x: 400, y: 440}

cards:
  79:
    name: Rainbow formula
    text: >-
      A plate of etched glass, and the only copy. Two lines are chemistry. The rest is how to keep
      the donor alive.
    art: art/cards/79.svg
    points: 15

entries:
  911: >-
    The last map, with an arrow at the very bottom to say that you are here. Blue for B to D, green
    for E to I, yellow for K to M. This floor, S, is pink, and so is the lobby, A. Between them they
    hold up everything else.

  912:
    - if: first
      then: >-
        This is where the colours are pressed into Rainbow. The formula is etched on a glass plate,
        which you can see, edge on, deep in the works. The hatch is held by a magnet as big as a
        loaf. “Release needs reactor at 100%,” says the screen. The reactor is one floor up, on M.
      else: The hatch will not open until the reactor on M is at full power.
  42+912: The screen goes from forty per cent to forty per cent. Only the reactor on M will do.
  28+912, 39+912: >-
    That might get you the formula in several hundred pieces. Turn up the reactor on M.

  972:
    - if: {in_stack: 79}
      then:
        - The hatch is open. The plate slides out into {actor}’s hands, the size of a paperback and
          faintly warm. Above it the great drop trembles, and stops growing.
        - The glasses click. “There,” says Ovin. “I am in the car at the end of the road, with a
          great deal of money. You have seen some upsetting things, and I would ask you to remember
          that you are thieves.”
        - take: 79
      else: >-
        The machine turns over with nothing to read. Beside its screen is a red pressure valve. It
        only remains to decide how tonight ends.
    - goto: last-choice

  63+S:
    - if: {flag: core-charged}
      goto: core-charged-already
    - box: 63
    - goto: core-charge
  64+S:
    - if: {flag: core-charged}
      goto: core-charged-already
    - box: 64
    - goto: core-charge
  core-charge:
    - Behind the pink band on the nearest column is a niche, with a pressure line running to it from
      the machine. The charge goes in like a book going back on its shelf.
    - set: core-charged
  core-charged-already: >-
    The core has its charge. The other belongs on the other pink floor, the lobby.

hints:
  912:
    - The screen says what the machine is waiting for.
    - Turn the wheel at the reactor controls on M (353), and come back.
  972, 79:
    - Explore the machine for the formula. You can step back and finish anything else before you
      choose an ending.
    - The four endings score alike. To go to the press you need Noor, the trial data or the investor
      list.
    - To bring the tower down, use the founder’s charges (from 906) on A and on S. Then raise the
      pressure here, and break the seal.
