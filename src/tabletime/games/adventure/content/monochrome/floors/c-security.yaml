levels:
  C:
    name: Security
    text: >-
      A guard sits with his back to eight monitors, doing a crossword. His coat is on and his flask
      is packed. Behind him you can make out cables, a fridge and a safe. He has not looked up yet,
      but one hand lies beside a red button, and anyone who walks up to him in street clothes will
      get everybody on this floor counted.
    height: 2
    color: blue
    art: art/levels/C.svg
    locations:
      303: {name: Guard, symbol: camera, x: 400, y: 430}
  O:
    replaces: C
    text: >-
      The chair is still turning. You have the run of the security office, with its cables, its
      fridge, its power panel, its washroom, its desk, and in the corner a safe that Ramon has been
      looking at for some time.
    art: art/levels/O.svg
    parts:
      cables-whole: {in_stack: 84}
      cables-cut: {in_play: 84}
      needle-at-forty: {in_stack: 74}
      needle-on-its-pin: {in_play: 74}
      hot-breaker: {in_play: 74, not: {read: 444}}
      hairbrush: {in_stack: 32}
      plan-and-drive: {in_stack: 25}
      safe-note: {in_stack: 27}
      safe-door: {in_stack: 35}
      safe-open: {not: {in_stack: 35}}
      snow: {in_play: 83}
    locations:
      311: {name: Sensor cables, symbol: network, x: 100, y: 250}
      312: {name: Fridge, symbol: sound, x: 165, y: 430}
      313: {name: Power panel, symbol: motion, x: 215, y: 96}
      314: {name: Washroom, symbol: camera, x: 690, y: 160}
      315: {name: Guard’s desk, symbol: network, x: 400, y: 425}
      316: {name: Safe, symbol: sound, x: 615, y: 430}

cards:
  24:
    name: Duct plan
    text: >-
      One duct is ringed in biro. It draws air from the offices on B and blows it into the theatre
      on D.
    art: art/cards/24.svg
  25:
    name: Blank drive
    text: Empty, and approved for use in the office computer on B.
    art: art/cards/25.svg
  26:
    name: Violet reagent
    text: “NOT JAM. For the mixing table on G. Makes the antidote.”
    art: art/cards/26.svg
  27:
    name: Safe note
    text: “27, plus the number in my notebook on E. Two halves, two floors. Happy now? Dr Wen.”
    art: art/cards/27.svg
  32:
    name: Hairbrush
    text: >-
      Gilt-backed and marked C.H., with dyed hairs in it, roots and all. A sequencer could say
      whose.
    art: art/cards/32.svg
  35:
    name: Freight key
    text: Brass, with a yellow tag. For the locked elevator in the lobby.
    art: art/cards/35.svg
  84:
    name: Motion sensors off
    text: You may now move as clumsily as you like.
    art: art/cards/84.svg
    table: true
  91:
    name: Notes on the safe
    text: >-
      The combination of the safe on C has two digits. It is 27 plus a number from Dr Wen’s
      notebook, on E.
    art: art/cards/91.svg
    table: true

codes:
  316:
    prompt: Combination
    if: {in_stack: 35}
    answers: {87: safe-opens, 27: safe-half, 60: safe-half, 86: safe-gerald}
    wrong: safe-wrong
    clues: [316, 34+602]

entries:
  303:
    - if: {holds: 18}
      then: >-
        You stop in the shadow by the door. The guard looks at the clock, then at the elevator, and
        sighs. He is waiting for his relief, and you have the relief’s uniform under your arm. Use
        it.
      else:
        - if: first
          then: >-
            “You’re not Kevin,” says the guard. {actor} says something about the photocopier. He
            nods slowly, counts heads, and presses his button once for each. “I’m not getting up,”
            he says. “I went off duty at midnight. I’m just here until somebody comes in a uniform.”
          else: >-
            “Still not Kevin,” says the guard, and counts heads again. Only a uniform is going to
            shift him.
        - alarm: 1
          per_character_on: C

  18+303:
    - The sleeves are the wrong length, but the guard, whose badge says Pruitt, sees only the cap.
      “You’re late,” he says, already at the door. “Don’t go above D, don’t answer the intercom from
      H, and if you get nine across, keep it to yourself.”
    - Nine across is “Bled white”, seven letters. He has pencilled in DRAINED, and rubbed it out.
      When his footsteps have gone, you hang the uniform on his chair for Kevin.
    - box: 18
    - swap: O

  22+303: >-
    “That’s Gerald’s,” the guard would say. You put it away before he looks up. He does not want a
    bribe, he wants to be relieved.
  28+303, 29+303, 30+303: >-
    “He’s sixty, and he wants his bed,” says Chiu. “We don’t need to hurt him. We need to relieve
    him.”
  19+303: >-
    Without looking up, the guard lifts his crossword so that the cat can walk under it. You
    retrieve her from the far end of the desk.

  311:
    - if: {in_play: 84}
      then: Three cut ends, and a green light that says all is well.
      else: >-
        Red, yellow and blue, three thin cables run into a box marked MOTION. Every motion sensor in
        the tower reports here. They are clipped too tightly to pull, but a really fine blade would
        get behind them.

  28+311:
    - if: {in_play: 84}
      then: You have cut everything that deserved it.
      else:
        - Red, yellow, blue. It turns out not to matter in which order. The box concludes that
          nothing in the building is moving, and is content.
        - if: {in_play: 50}
          say: John tries a small dance step. Nothing happens, except to those watching.
        - box: [20, 50]
        - take: 84
  11+311: The opener only chews the insulation. This is a job for a surgeon’s blade.

  312:
    - if: {in_stack: 26}
      then:
        - Between the milk and half a pork pie stands a jar of something violet. “NOT JAM,” says the
          label. “For the mixing table on G. Makes the antidote. Hiding it here because the board
          told me to pour it away. Dr Wen.”
        - “Antidote,” says Chiu. “To a cure.”
        - take: 26
      else: The pork pie is older than it looked.

  313: >-
    The panel shows the tower running on its own reactor, at forty per cent. A pencil mark at a
    hundred says “Sequencer and core need this. Raise it on M. Fries the desktops, so WARN GERALD.”
    The panel’s own switches do nothing until then.

  373:
    - if: {read: 444}
      then: >-
        The needle lies against its pin. The core takes most of the load, and the sequencer on F the
        rest. The breaker that you pulled has welded itself shut.
      else:
        - The needle lies against its pin, with the core and the sequencer on F drinking all that
          they can get. One breaker has begun to glow. It is marked ALARM MEMORY, and looks good for
          one pull, which would lower the alarm by 2.
        - choose:
            - option: Pull the breaker
              goto: 444
            - option: Save it for later
  444:
    - The monitors blink. When they come back, the building has the look of someone who has walked
      into a room and forgotten why.
    - alarm: -2

  314:
    - if: {in_stack: 32}
      then:
        - This was a director’s washroom before Security moved in, and has too much marble for its
          present life. Behind the mirror someone has left a gilt hairbrush, marked C.H., and a
          mouthguard, ground nearly through.
        - “That’d give you a click in the jaw,” says John. You take only the brush.
        - take: 32
      else: The mirror shows a burglar. It is otherwise empty.

  315:
    - if: {in_stack: 25}
      then:
        - The drawer has a plan of the air ducts and a box of blank drives, with one left. On the
          blotter Pruitt has kept a tally of visitors. Nine weeks ago he wrote “2 in”. The column
          for “out” has been gone over several times with a dry pen.
        - take: [24, 25]
      else: Nine across is still blank.

  316:
    - if: {in_stack: 27}
      say: >-
        A squat grey safe with a dial. Taped on top, in defiance of the whole idea, is a note. “27,
        plus the number in my notebook on E. Two halves, two floors. Happy now? Dr Wen.”
    - take: [27, 91]
    - if: {in_stack: 35}
      then:
        - The combination has two digits, and you can enter it as an action.
        - if: {actor: ramon, not: {read: 34+602}}
          say: >-
            Ramon lays his cheek on the door and turns the dial once round. “Eighty-something,” he
            says. “She won’t tell me the rest.” He sniffs the note. “And this chemist has ink that
            you can’t see. Find a purple lamp.”
      else: The safe stands open, and has nothing more to say.

  safe-opens:
    - Eighty-seven. The bolts slide back with a sound that makes Ramon close his eyes. Inside is one
      brass key with a yellow tag, for the freight elevator in the lobby, and a book to sign for it.
      You sign as Kevin.
    - box: [27, 34]
    - take: 35
  safe-half: >-
    One wheel drops, and the other stays up. That is one of the two numbers. The safe wants them
    added together.
  safe-gerald: >-
    A wheel trembles, and thinks better of it. That is Gerald’s number. This safe is Dr Wen’s.
  safe-wrong: >-
    The handle does not move. The combination is 27 plus something, and the something is on floor E.

  27+316: The note has only half of it. The other half is in a notebook on E.
  34+316: >-
    The safe cannot read the page either. It needs the right kind of light, and then the sum entered
    as a code.
  28+316, 39+316: “No,” says Ramon. “We ask nicely, with the number.”
  87+316: Whatever is printed on the card, the safe wants its number dialled.

hints:
  303:
    - Do not walk up to him as you are. He is waiting for someone.
    - His relief’s uniform is in the locker on B (202).
    - Use the uniform on the guard.
  311, 28:
    - Thin cables, and a very sharp blade.
    - With the guard gone from C, use the scalpel from D (403) on the sensor cables (311). That ends
      John’s handicap.
    - The scalpel will also open a blood bag, if you ever need something wet.
  312:
    - Explore the fridge for a reagent. It is worth points once it has been mixed on G.
  313:
    - The panel does nothing yet.
    - Come back in chapter 3, after the reactor is at full power. It can then lower the alarm.
  373:
    - Pull the breaker to lower the alarm by 2. It works once, so wait until there is some alarm to
      lose.
  314:
    - Explore the washroom for a hairbrush.
  32:
    - Somebody would know those initials, and a machine could read the hair.
    - Show it to the founder (906) for her story.
    - For points, use it on the sequencer on F once the reactor is at full power (661).
  315:
    - Explore the desk for a duct plan and a blank drive.
  25:
    - if: {not: {in_play: 74}}
      say: A computer on B has something worth copying.
    - if: {not: {in_play: 74}}
      say: >-
        Hold the drive, log in to the computer (201) with 86, and copy the virus. Do it before you
        touch the reactor.
    - if: {in_play: 74}
      say: The virus was lost when the overload killed the computer. The drive is of no more use.
  316, 27, 91:
    - The note gives half of the combination, and says where the other half is.
    - Take the blank page from the notebook on E (502), and use it on the UV lamp on F (602).
    - 27 and 60 make 87. Enter 87 at the safe (316).
