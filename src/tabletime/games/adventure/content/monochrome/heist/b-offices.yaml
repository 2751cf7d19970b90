mode: heist

levels:
  B:
    parts:
      note-number, map-colours: {not: {from_chapter: 1}}

cards:
  6:
    name: Kevin’s leaflet
    text: >-
      “With Argus, nothing goes unwatched! The bell watches the sensors. The battery watches the
      telephone. The sensors watch the mains. The telephone watches the bell. Cut any one, and its
      watcher raises the alarm!” In small print, “For your safety, the two cables that supply power
      are the ones with lines, along or around.”
    art: art/heist/leaflet.svg
  17: {text: "Six metres of green rubber, with a threaded brass collar."}
  18: {text: "Kevin’s, pressed and ready, with a cap."}
  19: {text: "A white cat, with a 2 in her ear. She goes where she likes."}
  23:
    text: >-
      “Gerald! The countries we STILL sell to, in the order that they get their sunrise. First
      letters only.”
    art: art/heist/reminder.svg
  30: {text: A cylinder of anaesthetic on six metres of hose.}
  54: {text: "Pavel’s work, hand-made for one machine."}

codes:
  201:
    prompt: Gerald’s password
    text: Gerald has spilt tea in the keyboard, so the screen offers five wheels of letters.
    if: {not: {flag: logged-in}}
    controls:
      - {dial: First, values: &letters [A, B, E, F, G, I, J, L, P]}
      - {dial: Second, values: *letters}
      - {dial: Third, values: *letters}
      - {dial: Fourth, values: *letters}
      - {dial: Fifth, values: *letters}
    answers:
      A; L; I; B; I: login
      A; L; B; G; I: password-pins
      I; G; B; L; A: password-pins
      I; B; I; L; A: password-backwards
    wrong: password-wrong
    clues: [201, 205, 105, 103]
  204:
    prompt: Open the shutters
    text: >-
      Eleven shutters, all closed. The fan can push air along one route, with nothing else left
      open. The test button sends a puff of peppermint down it.
    if: {flag: logged-in, not: {flag: ducted}}
    controls:
      - {switches: Shutters, values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
    answers:
      1, 4, 6, 9, 11: ducted
      1, 3, 8, 11: puff-swallowed
      2, 5, 9, 11: puff-swallowed
      1, 4, 7, 10: puff-astray
    wrong: puff-lost
    clues: [204, 315, 107, 404, 402]

remove:
  entries: [password-half, password-minus]

entries:
  201:
    - if: {in_stack: 90}
      say: >-
        The computer belongs to a Gerald, who has left it running on a frayed lead with no surge
        protector. Behind the password box you can see three icons, Air Ducts, Network Watch and
        Quarantine.
    - take: 90
    - if: {flag: logged-in}
      then:
        - You are still logged in. The caravan has not moved.
        - goto: desktop
    - It wants five letters. The link below says “Forgotten it again? Resets are reported to
      Security.”
    - choose:
        - option: Ask for a reset
          goto: 800
        - option: Leave it for now

  password-pins:
    - “That is not even a word, Gerald,” says the screen. He has written his own error messages.
    - “That’s what the globe says now,” says Alva. “Is it what it said when he looked?”
  password-backwards: “The sun, Gerald,” says the screen. “Which side does it come up?”
  password-wrong:
    - The box shakes its head. “Look at your note, Gerald,” it says.
    - if: again
      say: >-
        “He’s a sticky-note man,” says Alva, “and he can’t keep five things in his head. He goes
        and looks at something.”

  login:
    - “Well done, Gerald!” says the screen, and shows you a photograph of a caravan. Air Ducts has
      one button, Hand Control, and you press it. Down by the skirting, a little panel lights up.
    - box: 23
    - set: logged-in
    - goto: desktop
  desktop:
    - if: {in_stack: 54}
      then:
        - Quarantine holds one virus, caught on its way to the ledger server on L.
        - if: {not: {holds: 25}}
          say: You have nothing in your hands to copy it to.
    - goto: desktop-menu
  862:
    - The virus was sent nine weeks ago, by someone signing himself Pavel, and got as far as Gerald.
      It goes onto the drive like a ferret into a sack.
    - “That’s lovely work,” says Alva. “That’s hand-made. Why did he never come back for it?”
    - box: 25
    - take: 54
    - goto: desktop-menu
  23+201: The note is what Gerald reads. The computer wants what Gerald then does.

  202:
    - if: {in_stack: 17}
      then:
        - The locker belongs to Kevin, the relief guard, who has rung in sick. The message is stuck
          to the door, and has got no further. His uniform hangs inside, with a leaflet in the
          pocket, over a coil of hose that he seems to have been stealing.
        - take: [17, 18, 6]
      else: One wire hanger, still swinging a little.

  212:
    - The plan shows the tower cut in half, but the board has had the colours bleached out of it.
      “Pink floors carry the load,” it says, of thirteen white ones.
    - The small print is a comfort. If the pressure in the core runs high, every door unlocks, and
      the building allows twenty minutes to get everybody out.

  203:
    - if: {any: [{in_play: 19}, {in_play: 70}]}
      then: >-
        A dent in a cushion, lined with white hair. Deep in the seams, the older hairs are orange.
      else: >-
        The tag says MARMALADE. She is white from nose to tail, with a shaved patch on one foreleg
        and a number, 2, tattooed in her ear. You put out a hand. She sees that it is empty, and
        pours herself down the back of the cabinet.

  204:
    - if: {showing: P}
      then: The hose trails from the grille. Faintly, from two floors up, comes snoring.
      else:
        - The grille pulls air so hard that your sleeve goes with it, as far as a bend, a long way
          in. Somewhere beyond, very small, a man is humming.
        - if: {flag: ducted}
          then: The shutters are set, and the humming is as clear as a wireless.
          else:
            - Beside the grille is a panel of eleven shutter switches. “For hand control,” it says,
              “ask Gerald’s computer.”
            - if: {in_play: 24}
              goto: 24+204
  ducted:
    - The puff goes in. You hear it take five corners. Then, two floors up, the humming stops, and
      somebody sneezes and says “Peppermint?”
    - set: ducted
    - box: 24
  puff-swallowed:
    - The route is open, and the fan is happy. But what comes out at the far end smells of nothing
      at all. Something on the way has taken the peppermint out of it.
  puff-astray: >-
    Upstairs a door rattles, and begins to smell of peppermint. The humming, some way off, goes on.
  puff-lost:
    - The fan labours, and the peppermint comes back in your face.
    - if: again
      say: “One way in, one way out, and no side doors,” says Ramon. “I would want a plan.”
  17+204: The hose goes in nicely, all the way past the bend. It has nothing to deliver.
  29+204: Opened on this side of the bend, it would only put you to sleep.
  24+204:
    - You prop the plan against the skirting.
    - picture: art/heist/ducts.svg
      caption: The numbers on the plan are the numbers on the switches. The card lists them all.

  30+204:
    - if: {not: {flag: ducted}}
      goto: gas-astray
    - if: {anyone_on: D}
      then:
        - You feed the hose past the bend, and stop with your hand on the valve. One of you is still
          on D.
        - choose:
            - option: Open the valve anyway
              warning: >-
                Everyone on D will sleep until a teammate rides the staff elevator up to them.
            - option: Wait until D is clear
              goto: gas-put-off
    - You open the valve. Far up the duct, the humming slows, drops an octave, and is followed by a
      noise like a coat falling off a hook.
    - box: 30
    - take: 33
      to_all_on: D
    - if: {in_play: 33}
      say: >-
        Then, over the glasses, comes a yawn that you recognise. Somebody will have to take the
        staff elevator to D and let the air in.
    - swap: P
  gas-astray: >-
    “There’s one cylinder,” says Chiu, with her hand over the valve. “Do we know where this comes
    out?”

  205:
    - if: {in_stack: 22}
      then:
        - Gerald’s desk. Under the lamp lie a gold watch and a yellow note.
        - “We’re to leave no trace,” says John. “A watch is a trace. Best take it.”
        - take: [22, 23]
      else: The drawers hold indigestion tablets, in order of strength.

  206:
    - if: {in_stack: 21}
      then:
        - On top of the shelf, three metres up, lies a remote control. A label on the edge says “Dr
          Hask’s door. Keep out of reach.” The shelf is not screwed to the wall, and sways when you
          breathe on it.
        - choose:
            - option: Climb the shelves
              goto: 850
            - option: Leave it for now
      else: Eleven years of expense claims, and a clean oblong in the dust.
  13+206:
    - if: {in_stack: 21}
      then:
        - The remote has one button, marked TOP FLOOR. It is an odd sort of director whose door is
          opened from Gerald’s office.
        - take: 21
      else: Nothing else is up there but a dead moth.
    - You leave the ladder where it looks at home.
    - box: 13

hints:
  201, 23, 90:
    - if: {not: {flag: logged-in}}
      say: Gerald’s note (205) sends him to the globe (105). Reception (103) has news of the globe.
    - if: {not: {flag: logged-in}}
      say: >-
        A pin is a customer, but one pin is in the wrong hole. Which hole has met a cat? And the
        sun reaches the east first.
    - if: {not: {flag: logged-in}}
      say: Australia, Laos, India, Bulgaria, Iceland. Set the wheels to ALIBI.
    - if: {flag: logged-in}
      say: >-
        Switch off the network watch, and hold the blank drive from C to copy the virus. Do both
        before you wake the reactor.
  202:
    - Explore the locker for a hose, a uniform and a leaflet. You need all three.
  212:
    - The plan is no help. Iris has a better one.
  204, 30, 24:
    - if: {not: {flag: logged-in}}
      say: The shutters stay dark until you have logged in to Gerald’s computer (201).
    - if: {not: {flag: ducted}}
      say: >-
        The plan is in the guard’s desk (315). The surgeon (402) shows where the gas must come out.
        The gas rack (404) and the cleaner (107) know where it must not go.
    - if: {not: {flag: ducted}}
      say: >-
        Charcoal stops the gas, and there is some in the washroom and the linen store. Find a way
        round both to the window vent.
    - if: {not: {flag: ducted}}
      say: Open shutters 1, 4, 6, 9 and 11, and no others.
    - if: {flag: ducted}
      say: You need a gas, and a way to feed it past the bend. Get everyone off D first.
    - if: {flag: ducted}
      say: Combine the hose (from 202) with the anaesthetic (from 404), and use the rig on the duct.
