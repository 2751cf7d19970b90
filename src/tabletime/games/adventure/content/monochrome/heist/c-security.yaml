mode: heist

levels:
  C:
    parts:
      note-number: {not: {from_chapter: 1}}
  O:
    parts:
      note-number: {not: {from_chapter: 1}}

cards:
  9:
    name: Holding the switch
    text: >-
      The core’s magnet is off for as long as you stay here. Use this card on the panel to let go.
    art: art/heist/switch.svg
    bound: true
    blocks: move
  24:
    text: >-
      Each numbered shutter joins two places. 1, intake and post room. 2, intake and washroom. 3,
      post room and linen store. 4, post room and stairwell. 5, washroom and boiler room. 6,
      stairwell and boiler room. 7, stairwell and scrub room. 8, linen store and loft. 9, boiler
      room and loft. 10, scrub room and the theatre’s door vent. 11, loft and its window vent.
  25: {text: "Empty, and approved for office use."}
  26: {text: "“NOT JAM. Makes the antidote, if properly mixed.”"}
  27:
    text: >-
      “So that I cannot forget it. The four samples that I handled myself, in the order that they
      let me down. Dr Wen.”
    art: art/heist/safe-note.svg
  32: {text: "Gilt-backed and marked C.H. It is full of long hairs, dyed black, roots and all."}
  35: {text: "Brass, with a yellow tag."}
  91: {text: "The safe on C has four dials, numbered 1 to 9. Dr Wen chose the combination."}

codes:
  311:
    prompt: Cut the cables
    text: All five have to go, one at a time. A wrong order raises the alarm by 1.
    if: {flag: cables-bared, in_stack: 84}
    controls:
      - order: Order of cutting
        values:
          - {name: Braided, art: art/heist/cable-braided.svg}
          - {name: Dotted, art: art/heist/cable-dotted.svg}
          - {name: Plain, art: art/heist/cable-plain.svg}
          - {name: Ribbed, art: art/heist/cable-ribbed.svg}
          - {name: Striped, art: art/heist/cable-striped.svg}
    answers:
      Striped, Dotted, Braided, Plain, Ribbed: cables-cut
      Ribbed, Plain, Braided, Dotted, Striped: cables-backwards
    wrong: cables-wrong
    clues: [311, 202, 312, 314, 315]
  316:
    prompt: Dial the combination
    if: {in_stack: 35}
    controls:
      - {dial: First, values: &digits [1, 2, 3, 4, 5, 6, 7, 8, 9]}
      - {dial: Second, values: *digits}
      - {dial: Third, values: *digits}
      - {dial: Fourth, values: *digits}
    answers:
      5; 8; 2; 7: safe-opens
      2; 5; 7; 8: safe-order
      8; 5; 7; 2: safe-order
    wrong: safe-wrong
    clues: [316, 34+602, 97+602, 503]

remove:
  entries: [safe-half, safe-gerald]

entries:
  303:
    - if: {holds: 18}
      then: >-
        You stop in the shadow by the door. The guard looks at the clock, then at the elevator, and
        sighs.
      else:
        - “You’re not Kevin,” says the guard. {actor} says something about the photocopier. He nods
          slowly, counts heads, and presses his button once for each. “I’m not getting up,” he says.
          “I went off duty at midnight.”
        - alarm: 1
          per_character_on: C

  311:
    - if: {in_play: 84}
      then: Five cut ends, and a green light that says all is well.
      else:
        - Five cables run into a box marked ARGUS, where every motion sensor in the tower reports.
          Two are rough, one braided and one ribbed. Three are smooth, one plain, one printed with
          dots and one with stripes. None has a label.
        - if: {not: {flag: cables-bared}}
          say: It would take a very fine blade to get at them.
  28+311:
    - if: {in_play: 84}
      then: You have cut everything that deserved it.
      else:
        - Their sleeve parts like a pea pod. Braided, dotted, plain, ribbed and striped, they lie
          ready for the blade.
        - set: cables-bared
  6+311: It is the same box as on the leaflet, where it is being admired by a family.
  cables-cut:
    - Battery, telephone, bell, sensors, mains. Each goes with nobody left to miss it. The box
      concludes that nothing in the building is moving, and is content.
    - if: {in_play: 50}
      say: John tries a small dance step. Nothing happens, except to those watching.
    - box: [6, 20, 50]
    - take: 84
  cables-backwards:
    - The very first cut is noticed. You twist the ends together again.
    - “Right queue,” says Ramon. “Wrong end.”
    - alarm: 1
  cables-wrong:
    - Something in the box notices, and starts to say so. You twist the ends together again, fast.
    - if: first
      then: “They keep an eye on each other,” says Ramon. “Like a village.”
      else: “These all go somewhere in this room,” says Ramon. “I would follow them.”
    - alarm: 1

  312:
    - if: {in_stack: 26}
      then:
        - Between the milk and half a pork pie stands a jar of something violet. “NOT JAM,” says the
          label. “Makes the antidote, if properly mixed. Hiding it here because the board told me to
          pour it away. Dr Wen.”
        - “Antidote,” says Chiu. “To a cure.”
        - take: 26
      else: The pork pie is older than it looked.
    - Wedged behind the fridge is the alarm’s battery. It is too dark to see its cable, but you can
      just get a finger to it, and it feels smooth.

  313: >-
    The panel shows the tower running on its own reactor, at forty per cent. A pencil mark at a
    hundred says “Fries the desktops, so WARN GERALD.” The alarm’s mains cable leaves inside a
    steel pipe. There is also a switch on a strong spring, marked CORE MAGNET, which does nothing
    yet.

  373:
    - The needle lies against its pin. The switch marked CORE MAGNET is on a spring, and there is
      nothing to wedge it against.
    - if: {not: {read: 444}}
      say: >-
        One breaker has begun to glow. It is marked ALARM MEMORY, and looks good for one pull, which
        would lower the alarm by 2.
    - choose:
        - option: Hold down the magnet switch
          if: {flag: tubes-shut, in_stack: [9, 79]}
          goto: switch-held
        - option: Pull the breaker
          if: {not: {read: 444}}
          goto: 444
        - option: Leave the panel
  switch-held:
    - >-
      {actor} leans on it with both thumbs. Six floors down, something lets go with a clunk. “I
      can’t do this all night,” says {actor}. “Somebody else will have to fetch it.”
    - take: 9
  9+373:
    - The switch springs back, and six floors down the magnet takes hold again.
    - restack: 9

  314:
    - This was a director’s washroom before Security moved in, and has too much marble for its
      present life. The alarm bell is in here. Its cable has had six coats of paint, and is still
      rough enough to strike a match on.
    - Behind the mirror is a mouthguard, ground nearly through by a full set of teeth. The dentist’s
      label says “Mr C.H., for clicking of the jaw”.
    - if: {in_stack: 32}
      then: [He has left his hairbrush too. You take only the brush., take: 32]

  315:
    - Pruitt has spent many nights inking in the pattern printed on his telephone’s cable, which is
      now solid blue as far as he could reach.
    - if: {in_stack: 25}
      then:
        - On the blotter Pruitt has kept a tally of visitors. Nine weeks ago he wrote “2 in”. The
          column for “out” has been gone over several times with a dry pen. The drawer has one blank
          drive, and a plan.
        - picture: art/heist/ducts.svg
          caption: The air ducts from the intake on B to the theatre on D. The card lists them all.
        - take: [24, 25]
      else: Nine across is still blank.

  316:
    - if: {in_stack: 35}
      then:
        - A squat grey safe, with four dials that go from 1 to 9. Taped on top, in defiance of the
          whole idea, is a note from a Dr Wen of Chemistry.
        - take: [27, 91]
        - if: {chapter: 1}
          say: “Chemistry is past the gate,” says Ramon, and pats the door. “She’ll keep.”
      else: The safe stands open, and has nothing more to say.
  safe-opens:
    - The bolts slide back with a sound that makes Ramon close his eyes. Inside is one brass key
      with a yellow tag, and a book to sign for it. You sign as Kevin.
    - box: [27, 34, 97]
    - take: 35
  safe-order: >-
    “Those are her numbers,” says Ramon, with his cheek on the door. “But which one let her down
    first? What day was it?”
  safe-wrong:
    - The handle does not move.
    - if: again
      say: “Whatever she handled, she left something on it,” says Chiu. “Everybody does.”
  27+316: The note has been on the safe for weeks, and the safe has not taken the hint.
  34+316, 97+316: The safe does not accept evidence. It wants four numbers.

hints:
  311, 28, 6:
    - if: {not: {flag: cables-bared}}
      say: The sleeve needs a very fine blade. Use the scalpel from D (403) on the cables (311).
    - Kevin’s leaflet (from 202) says what watches what. Three of the cables turn up elsewhere on C.
    - Cut each watcher before the thing that it watches. Start with the one that nothing watches.
    - That is battery, telephone, bell, sensors, mains. The battery’s cable has lines and is smooth,
      which settles the mains, and then the telephone (315) and the bell (314).
    - Cut Striped, Dotted, Braided, Plain, Ribbed.
  312:
    - The reagent is worth points once it has been mixed on G. The cable is a clue to 311.
  313:
    - The panel must wait for chapter 3.
  373, 9:
    - The breaker lowers the alarm by 2, once. The switch matters when the core’s tubes are shut.
    - One thief holds the switch down here, and stays. Another explores the machine on S (972).
  314:
    - The cable is a clue to 311. The mouthguard and the brush say a good deal about their owner.
  32:
    - Its owner has hair, which not every C.H. has. A machine could read it.
    - For points, use it on the sequencer on F once the reactor is at full power (661).
  315:
    - The plan is for the shutters on B (204), and the telephone’s cable is a clue to 311.
  25:
    - if: {not: {in_play: 74}}
      say: A computer on B has something worth copying.
    - if: {not: {in_play: 74}}
      say: Once you are logged in (201), use the drive there. Do it before you wake the reactor.
    - if: {in_play: 74}
      say: The virus was lost when the overload killed the computer. The drive is of no more use.
  316, 27, 91, 34, 97, 602:
    - Dr Wen worked on E. Her page (502) and the sample rack (504) both look clean, in this light.
    - Use both on the UV lamp (602). Which print on the page was made by the hand that wrote it?
    - Hers is the whorl, on 2, 5, 7 and 8. The display (503) shows on what day each went grey. They
      were not all made on the same day.
    - They failed on the 9th, 11th, 13th and 16th. Dial 5, 8, 2, 7 at the safe (316).
