# A small adventure to make your own. "The adventure format", in Tabletime's docs, has every key.
#
#   tabletime serve --adventures . --watch    play it; saving this file reloads it
#   tabletime adventure check .               find mistakes, and prove that nobody can get stuck
#
# The next line gives editors completion and checks.
# yaml-language-server: $schema=.schemas/adventure.schema.json

format: tabletime-adventure/1
title: The Lamp Is Out
blurb: A ship is making for the rocks, and the lighthouse is dark.
minutes: 5
intro: opening

# Call things whatever suits your setting.
words: {level: floor, elevator: staircase}

# The verdict on the final score, by the lowest score that earns it.
bands: {0: In the nick of time, 10: Keepers of the light}
chapters:
  - {title: Light the lamp, points: 5}

# Each player runs one character, and a solo player runs two.
characters:
  isla: {name: Isla, role: Harbour pilot}
  tam: {name: Tam, role: Apprentice}

# A level holds numbered locations. Add `art`, `x` and `y` when you have a picture.
levels:
  A:
    name: Keeper's kitchen
    text: The kettle is still warm. The keeper is nowhere to be seen.
    locations:
      101: {name: Dresser}
      102: {name: Oil store}
      103: {name: Photograph}
  B:
    name: Lamp room
    text: Rain hammers the glass. Far out, a masthead light is coming closer.
    locations:
      201: {name: Great lamp}
      202: {name: Gallery}

elevators:
  stairs: {name: Spiral stairs, stops: [A, B], open: true}

cards:
  10: {name: Empty lantern, text: Its wick is dry.}
  11: {name: Can of oil}
  12: {name: Lit lantern}
  13: {name: Keeper's cat, text: Wet and furious., points: 5}

# An entry is a list of steps: a paragraph to read, or something that happens.
entries:
  opening: The ferry is due at nine, and the light on the point has gone out. You run.

  # A number is read when that location is explored.
  101:
    - if: first
      then:
        - "{actor} finds a lantern behind the plates."
        - take: 10
      else: Only plates.
  102:
    - if: {flag: store-open}
      then: The store is empty now.
      else:
        - The padlock has four dials. Scratched beside it is "our best year".
        - ask_code: 102
  103: The keeper and his wife, on their wedding day. The frame says 1962.
  201: The great lamp has fuel enough. It wants only a flame.
  202:
    - if: {in_stack: 13}
      then:
        - Something is yowling out on the rail.
        - choose:
            - option: Crawl out into the gale
              then: [You come back soaked and scratched., take: 13]
            - option: Stay inside
      else: Nothing out there but weather.

  # Two numbers are read when those cards, or that card and location, are combined.
  10+11:
    - You fill the lantern and strike a match.
    - box: [10, 11]
    - take: 12
  10+201: A dry lantern will light nothing.
  12+201:
    - choose:
        - option: Light the lamp
          warning: This ends the story, and something is still out on the gallery.
          warn_if: {in_stack: 13}
          end: safe
        - option: Not yet

  # Other names are read when something points to them.
  padlock-opens:
    - The padlock drops open.
    - set: store-open
    - take: 11
  padlock-holds: The padlock does not budge.

codes:
  102:
    prompt: Four dials
    if: {not: {flag: store-open}}
    answers: {1962: padlock-opens}
    wrong: padlock-holds
    clues: 103              # "What now?" leads here before it tells the code

endings:
  safe: {title: Safe harbour, text: The beam sweeps out. The ferry turns with yards to spare.}

# Players uncover hints one at a time, from a nudge to the solution.
hints:
  10, 11: [A lantern burns oil., Combine the lantern with the oil.]
  12, 201: [The great lamp needs a flame., Use the lit lantern on the great lamp.]
  13, 202: [The cat is worth points., Explore the gallery and crawl out.]
  101: [Explore it.]
  102, 103: [Which year would the keeper call his best?, Type 1962 at the oil store.]
