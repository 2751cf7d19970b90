mode: heist

levels:
  K:
    text: >-
      Brick, dust and one yellow bulb. A round vault door fills the end wall. On one side of it hangs
      a bleached map, with a photograph stuck in its frame. On the other is a narrow duct, from which
      come tiny voices, a dripping tap, and your own footsteps half a second late. A packing crate
      has been left where somebody dropped it.
    parts:
      map-colours, crate-name: {not: {from_chapter: 1}}
    locations:
      152: {name: Photograph}

cards:
  65: {text: "Split lengthwise, and stamped C.H."}
  66: {text: Two halves that have not spoken for years.}
  67:
    text: >-
      “If we are ever ashamed of it.” Full power, a charge on each pink floor, and then the pressure
      in the core.
    art: art/heist/blueprint.svg
  99:
    name: Tin of seed
    text: Geranium, enough for forty acres, and the deed to a field. It was never too late.
    art: art/heist/seed.svg
    points: 5

entries:
  151:
    - if: {in_stack: 67}
      then: >-
        FOUNDERS ONLY. The door is a foot thick, and its keyhole has a seam down the middle. “One
        key, two owners,” says Ramon. “It’s a marriage, this lock. I can’t come between them.”
      else: The vault stands open. It was built to hold a sheet of paper and a biscuit tin.
  66+151:
    - Four tons of steel swing out on a fingertip. John stops breathing. Inside, each founder has
      left one thing against a bad day.
    - One is a blueprint for bringing the tower down. The other is a biscuit tin, and it rattles.
      It is full of geranium seed, saved a pinch at a time for nine years, with the deed to a field.
      “The slow way,” says the lid. “In case he comes round to it. I.H.”
    - box: 66
    - take: [67, 99]
  99+906: >-
    She shakes it beside her ear. “He never did come round,” she says. “They keep, you know. Seeds.”

  152:
    - “Opening day,” says the photograph. Iris Hask is cutting a ribbon that she has been told is
      pink, and four men are helping.
    - picture: art/heist/opening-day.svg
      caption: >-
        Clive Harbottle, as bald as an egg. Carl Hoyle, laughing, without a tooth in his head.
        Conrad Hume, with a mane of black hair. And, with another, “Iris’s little brother, who does
        the sums”.

  153:
    - if: {in_play: 81}
      then: The duct has nothing to say. It is restful.
      else: >-
        Every microphone in the tower feeds an amplifier ten metres down this duct. The opening is
        the size of a paperback, and has white hairs caught on its rim.

  154:
    - The crate is stencilled DISMISSED, and holds the contents of an office, packed by somebody
      angry. There is a bottle of black hair dye, and a pad on which “Iris Hask” has been written
      some three hundred times, getting better.
    - if: {in_stack: 65}
      then: [At the bottom is half a key., take: 65]

hints:
  151, 57, 65, 66:
    - The vault’s key is in two halves, and each founder had one.
    - One half is in the bunk on H (802), and the other in the crate on K (154).
    - Combine the halves, and use the key on the vault (151). What is inside is worth points.
  152:
    - The photograph rules out two of the men who might be Ovin. The founder (906) will ask.
  154:
    - Take the half key. The rest says who Ovin is, and the founder (906) will ask.
  99:
    - This is worth points, and will be remembered at the end. Keep it.
