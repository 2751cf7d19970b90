mode: heist

levels:
  S:
    parts:
      map-colours: {not: {from_chapter: 1}}
      hatch-shut: {not: {flag: tubes-shut}}
      hatch-open: {flag: tubes-shut}
      plate: {flag: tubes-shut, in_stack: 79}

cards:
  79: {points: 10}

codes:
  972:
    prompt: Shut the tubes
    text: Six taps, to be closed in the order that their donors ran dry.
    if: {not: {flag: tubes-shut}}
    controls:
      - order: Order of closing
        values:
          - {name: Red, art: art/heist/red.svg}
          - {name: Orange, art: art/heist/orange.svg}
          - {name: Yellow, art: art/heist/yellow.svg}
          - {name: Green, art: art/heist/green.svg}
          - {name: Blue, art: art/heist/blue.svg}
          - {name: Violet, art: art/heist/violet.svg}
    answers:
      Orange, Blue, Yellow, Red, Violet, Green: tubes-shut
      Red, Orange, Blue, Violet, Yellow, Green: tubes-numbered
    wrong: tubes-wrong
    clues: [972, 840, 906, 801, 203]

entries:
  911: >-
    The last map, bleached like the rest, with an arrow at the very bottom to say that you are here.
    It hardly matters. The columns are banded in a pink that you could see from the road.

  972:
    - if: {not: {flag: tubes-shut}}
      goto: tubes-running
    - if: {in_stack: 79}
      then:
        - if: {any: [{in_stack: 9}, {holds: 9}]}
          goto: plate-held
        - The plate slides out into {actor}’s hands, the size of a paperback and faintly warm. “Got
          it,” you say, and six floors up somebody gets their thumbs back.
        - The glasses click. “There,” says Ovin. “I have a great deal of money in this car. We have
          had our differences, and I would ask you to remember that you are thieves.”
        - box: 9
        - take: 79
      else: >-
        The machine turns over with nothing to read. Beside its screen is a red pressure valve. It
        only remains to decide how tonight ends.
    - goto: last-choice
  tubes-running: >-
    The machine is awake, and will not open while its six tubes are running. Red, orange, yellow,
    green, blue and violet, each has a tap, and each is all that is left of somebody. “To stop,” says
    the screen, “close each line in the order that its donor ran dry.”
  tubes-shut:
    - Marmalade. Mr Reilly, who was parked on a meter. Mr Sato. The geranium. Mrs Okafor. Pavel.
      Somebody has started saying them aloud, and it turns out to be John.
    - The great drop trembles, and stops growing. The hatch swings open.
    - set: tubes-shut
    - goto: plate-held
  plate-held: >-
    The plate is an inch from your fingers, in the grip of a magnet as big as a loaf. Its cable goes
    up through the roof, with a tag. “Release is held from Security. Two persons required.”
  tubes-numbered: >-
    The taps spring open again. That is the order in which they came. Some lasted longer than
    others.
  tubes-wrong:
    - The taps spring open again, all six together.
    - if: again
      say: “They had names,” says Chiu. “We’ve been told about every one of them, by somebody.”

  # The story's endings stop here on their way out, to say what became of the dose and the seed.
  sell-closes:
    - &noor-dosed
      if: {in_play: 7}
      say: >-
        Noor’s hair stays red. Every month she takes a bus to sit with Mr Abara, who is thirty-one,
        and is often taken for her father.
    - &abara-dosed
      if: {in_play: 8}
      say: >-
        Mr Abara is up and about by summer, with a full head of black hair and no idea whom to
        thank. Noor keeps her one red streak, and has it cut to show.
    - &dose-sold
      if: {in_play: 58}
      say: >-
        The dose goes to a man in Monaco, for a tennis elbow. John pays everyone their share by
        post.
    - if: {in_play: 99}
      say: The biscuit tin is still in the van. Now and then, on a corner, it rattles.
    - end: sell
  publish-closes:
    - *noor-dosed
    - *abara-dosed
    - *dose-sold
    - if: {in_play: 99}
      say: Exhibit 40, a biscuit tin, is found to be empty. The verges by the court come up scarlet.
    - end: publish
  blow-and-sell-closes:
    - *noor-dosed
    - *abara-dosed
    - *dose-sold
    - if: {in_play: 99}
      say: You did not mention the tin. Iris has it, and a field, and a head start.
    - end: blow-and-sell
  blow-and-burn-closes:
    - *noor-dosed
    - *abara-dosed
    - *dose-sold
    - if: {in_play: 99}
      say: The field is still there. It takes the four of you all of April to sow it.
    - end: blow-and-burn

hints:
  911:
    - The map is no help. This floor is pink, like the lobby.
  912:
    - The screen says what the machine is waiting for.
    - Set the reactor on M (353), turn its wheel, and come back.
  972, 79:
    - if: {not: {flag: tubes-shut}}
      say: >-
        The subject file (from 703) gives the colours. For the order, reread the tape (757), Iris
        (906) and Noor (801).
    - if: {not: {flag: tubes-shut}}
      say: >-
        The cat was ginger and the geranium red, which leaves green for Pavel. The tape names the
        first two to fade, Iris the middle two, and Noor the last two.
    - if: {not: {flag: tubes-shut}}
      say: Close Orange, Blue, Yellow, Red, Violet, Green.
    - if: {flag: tubes-shut, in_stack: 79}
      say: The magnet is switched from another floor, and the switch is on a spring.
    - if: {flag: tubes-shut, in_stack: 79}
      say: One thief holds the switch at the power panel on C (373). Another explores the machine.
    - if: {in_play: 79}
      say: >-
        The four endings score alike. To go to the press you need Noor or the ledger. To bring the
        tower down, use the charges (from 906) on A and on S, and raise the pressure here.
