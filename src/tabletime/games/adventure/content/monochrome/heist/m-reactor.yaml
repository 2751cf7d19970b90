mode: heist

levels:
  M:
    text: >-
      The reactor goes up through the ceiling like the trunk of the whole tower, idling,
      swimming-pool blue. Its controls are on a desk in front, where a fax machine is chattering. On
      the left wall, every camera cable in the building runs into one box. There is an engineer’s
      toolbox, and a last small elevator that goes only down.
    parts:
      map-colours: {not: {from_chapter: 1}}
    locations:
      352: {name: Core elevator}

cards:
  5:
    name: Tuesday’s tape
    text: The whole board of Monochrome, in paper hats, drinking a toast to the yield.
    art: art/heist/tape.svg
    points: 4

codes:
  351:
    prompt: Patch the cameras
    text: Each camera needs a night on which it saw just what the gatehouse expects tonight.
    if: {in_stack: 83}
    controls:
      - wires: Cameras to tapes
        from: [Lobby, Surgery, Ward, Top floor]
        values: [Monday, Tuesday, Wednesday, Thursday, Friday]
    answers:
      Friday, Monday, Wednesday, Thursday: cameras-looped
    wrong: cameras-wrong
    clues: [351, 354, 104, 107, 412]
  352:
    prompt: Floor code
    text: Five wheels, in the colours of the stripes on the tower’s walls.
    if: {not: {unlocked: F4}}
    controls:
      - dial: First
        values: &stripes
          - {name: Blue, art: art/heist/blue.svg}
          - {name: Green, art: art/heist/green.svg}
          - {name: Pink, art: art/heist/pink.svg}
          - {name: Yellow, art: art/heist/yellow.svg}
      - {dial: Second, values: *stripes}
      - {dial: Third, values: *stripes}
      - {dial: Fourth, values: *stripes}
      - {dial: Fifth, values: *stripes}
    answers:
      Blue; Pink; Yellow; Green; Pink: core-elevator-opens
    wrong: core-elevator-wrong
    clues: [352, 101]
  353:
    prompt: Set the reactor
    text: A wrong setting rings the gatehouse, and raises the alarm by 1.
    if: {not: {flag: reactor-set}}
    controls:
      - {dial: Pump, values: [North, East, South, West]}
      - {dial: Coolant, values: [Lake, Mains, Tank, Well]}
      - {dial: Vent, values: [Hall, Roof, Ward, Yard]}
      - {slider: Rods, values: [1, 2, 3, 4, 5]}
    answers:
      North; Well; Roof; 4: reactor-set
    wrong: reactor-wrong
    clues: [353, 906, 603]

remove:
  cards: [75]
  entries: [430, 555, 58+75, 40+75, 14+75, 42+353, 42+912]
  hints: [75]

entries:
  351:
    - if: {in_play: 83}
      then: The hub is showing the gatehouse last week, and the gatehouse is enjoying it.
      else:
        - The gatehouse watches four cameras, and would notice a blank screen. But the hub keeps
          last week’s five nights on tape, and each tape can be patched to one camera.
        - Tonight they expect an empty lobby, a ward with no staff in it, and Dr Lomax at his table.
          Surgery and the top floor both have a window in the picture, and it is raining.
  13+351, 12+351: Breaking it would be easy, and the gatehouse would be here in two minutes.
  cameras-looped:
    - Four screens blink, and go on showing a quiet night. It is just not this one.
    - There is one tape over, and you pocket it.
    - take: 5
    - goto: cameras-off
  cameras-wrong:
    - You try it on the hub’s own screen first, and pull the leads out again. One of those pictures
      would bring them running.
    - if: again
      say: “People write down their week,” says Chiu. “In diaries. On the backs of doors.”

  352:
    - if: {unlocked: F4}
      then: The core elevator stands open.
      else:
        - The last elevator has five coloured wheels in place of a button. There was a chart of the
          floors to go with them, and the board has had it bleached.
        - goto: 98+352
  98+352:
    - You hold the lampshade up to the wheels. It is like matching socks in the dark.
    - picture: art/heist/grey-plan.svg
      caption: A plan of the tower in four greys, bent into a ring. The card describes every band.
  core-elevator-opens:
    - The doors part. So silver is pink, and there are two silver bands, the lobby and the one at
      the very bottom. Between them they hold up the tower.
    - unlock: F4
    - box: 98
  core-elevator-wrong:
    - The wheels spin back.
    - if: again
      say: “Count them,” says John. “How many green floors did we come through? How many blue?”

  353, 59+353:
    - if: {in_play: 74}
      then: >-
        The needle stands at a hundred, and the desk is too hot to lean on. The core, one floor
        down, has all that it needs.
      else:
        - if: {flag: reactor-set}
          goto: reactor-wheel
        - The needle stands at forty. The desk wants a pump, a coolant, a vent and a notch for the
          rods. Iris promised you four settings, and the fax has delivered twelve, all in her
          handwriting.
        - |
          “West pump, dear. The others sulk. Iris Hask.”
          “South pump. I always liked its cheerful yellow. I.H.”
          “North pump. They tell me that it is the blue one. I.H.”
          “Cool it from the well. The lake has newts. I.H.”
          “Cool it from the mains, as we pay for it. Iris Hask.”
          “Cool it from the lake, which looked so green today. I.H.”
          “Vent to the yard. I love to watch it turn pink in the lamps. I.H.”
          “Vent to the roof. I shall enjoy the noise. I.H.”
          “Vent to the hall. It is only a little steam. Iris Hask.”
          “Rods to five, and don’t be timid. Iris Hask.”
          “Rods to four. You will feel it click. I.H.”
          “Rods to two. I go by when the amber lamp turns red. I.H.”
  reactor-wrong:
    - A bell rings in the gatehouse. The glasses click, and somebody who is not saying anything
      sounds pleased about it.
    - if: first
      then: “He does her signature rather well,” says Chiu. “But does he do her?”
      else: “We know two things that she never does,” says Chiu. “One of them she told us.”
    - alarm: 1
  reactor-set:
    - Four lamps light, and no bell rings. {actor} feeds the other eight slips back into the fax,
      addressed to the car.
    - The glasses click. “It was only that four fees are a certainty,” says Ovin, “and a formula is
      a hope. What gave me away?” “You can’t imagine being anybody else,” says Chiu. “It’s a
      handicap, in a forger.”
    - set: reactor-set
    - goto: reactor-wheel
  reactor-wheel:
    - It only remains to turn the yellow wheel. The paint on the desk in front of it has been
      blistered off, at about the height of your chest.
    - if: {not: {holds: 59}}
      say: Nobody is turning that in the clothes that {actor} has on.
    - choose:
        - option: Turn the wheel, in the suit
          if: {holds: 59}
          warning: >-
            The surge will destroy the computer on B. You have not copied its virus, which leads to
            points, or you have left its network watch running.
          warn_if: {any: [{in_stack: 54}, {in_play: 51}]}
          goto: 665
        - option: Leave it at forty
  665:
    - The wheel takes eleven turns. On the ninth, a flat white blade of steam comes out of the desk,
      and drums on the suit like rain on a tent.
    - The needle goes past a hundred and leans on the pin. Overhead, floor by floor, you hear the
      desk computers pop. On F the sequencer clears its throat, and under your feet something begins
      to turn.
    - box: 59
    - take: 74

  354:
    - Spanners, a sandwich, and the engineer’s log for last week. “Rain Monday and Thursday, roof
      leaked both nights. Otherwise dry.”
    - if: {in_stack: 72}
      then:
        - Underneath is a small locked tin. “Found this in the bedrock when we dug the core. Do not
          wear it.”
        - take: 72

hints:
  351:
    - Find out about last week, from the toolbox (354), the surgeon (412), the closet (107) and the
      kitchenette (104).
    - Two cameras need the two wet nights, and Dr Lomax missed one of those. That leaves three
      nights for the ward and the lobby.
    - Patch the lobby to Friday, surgery to Monday, the ward to Wednesday, and the top floor to
      Thursday. That is worth points, and ends Chiu’s handicap.
  5:
    - This is worth points. Keep it.
  46, 49:
    - Let someone else act at locations with the camera symbol.
    - In chapter 3 you can patch the cameras at their hub on M (351), which has hints of its own.
  20, 50:
    - Let someone else act at locations with the motion symbol.
    - The sensors are wired to a box on C (311), which has hints of its own.
  15, 51:
    - Let someone else act at locations with the network symbol.
    - if: {not: {in_play: 74}}
      say: Log in to the computer on B (201), and switch off the network watch.
    - if: {in_play: 74}
      say: The computer that ran the network watch died in the overload. You can still finish.
  74:
    - Full power has woken the sequencer on F (661), the power panel on C (373) and the machine in
      the core (972).
  352, 98:
    - Each band of the lampshade is a floor, and you have seen the colour of every stripe but one.
    - The ring joins the top of the tower to the bottom. Iris lives on the top floor, so the band
      after hers is the very lowest, and the rest climb from there.
    - Slate is green, charcoal is blue, silver is pink and chalk is yellow.
    - Set Blue, Pink, Yellow, Green, Pink at the core elevator (352).
  353:
    - if: {not: {flag: reactor-set}}
      say: Somebody else can do her handwriting. See what Iris (906) and a circular (603) say of her.
    - if: {not: {flag: reactor-set}}
      say: She signs only her initials, and knows a colour only if she has been told it.
    - if: {not: {flag: reactor-set}}
      say: Set the north pump, the well, the roof and notch 4.
    - if: {flag: reactor-set}
      say: >-
        Finish with the computer on B. Then hold the suit from the cold store on H (803), explore
        the controls, and turn the wheel.
