levels:
  B:
    name: Offices
    text: >-
      Rain runs down the blinds. One computer has been left on, and one desk lamp. A locker hangs
      ajar, an air duct ticks by the skirting, and something on top of the high shelf winks red.
      From the filing cabinet, the white cat watches you as if you were late.
    height: 1
    color: blue
    art: art/levels/B.svg
    parts:
      cat: {not: {any: [{in_play: 19}, {in_play: 70}]}}
      uniform, hose: {in_stack: 17}
      hose-in-duct: {showing: P}
      remote: {in_stack: 21}
      watch, note: {in_stack: 22}
      screen-light, screen-glow: {in_stack: 74}
      password: {in_stack: 74, not: {flag: logged-in}}
      caravan: {in_stack: 74, flag: logged-in}
      scorch: {in_play: 74}
      open-locker: {showing: B}
      fire-plan, emergency-light: {showing: N}
    locations:
      201: {name: Computer, symbol: motion, x: 198, y: 440}
      202: {name: Locker, symbol: camera, x: 130, y: 105}
      203: {name: Cat’s cabinet, symbol: sound, x: 400, y: 345}
      204: {name: Air duct, symbol: motion, x: 575, y: 205}
      205: {name: Manager’s desk, symbol: network, x: 650, y: 448}
      206: {name: High shelf, symbol: camera, x: 745, y: 195}
  N:
    replaces: B
    text: >-
      Down on B the offices have gone over to red emergency lighting, and a fire plan has dropped
      out of the ceiling in front of the locker.
    keep: [201, 203, 204, 205, 206]
    locations:
      212: {name: Fire plan, was: 202, x: 238, y: 150}

cards:
  17:
    name: Hose
    text: Six metres of green rubber, with a brass collar threaded for a gas cylinder.
    art: art/cards/17.svg
  18:
    name: Guard’s uniform
    text: The relief guard’s, pressed and ready. Anyone waiting to go home would be glad to see it.
    art: art/cards/18.svg
  19:
    name: Marmalade
    text: A white cat with a ginger cat’s name. Fits through any duct, and knows the basements.
    art: art/cards/19.svg
  21:
    name: Barrier remote
    text: One red button, marked TOP FLOOR.
    art: art/cards/21.svg
  22:
    name: Gold watch
    text: Engraved “To Gerald, for ten years of not asking.”
    art: art/cards/22.svg
    points: 4
  23:
    name: Password reminder
    text: >-
      A yellow note, with 23 written in one corner. “Gerald! Countries on the lobby globe, PLUS the
      number on this note.”
    art: art/cards/23.svg
  30:
    name: Gas rig
    text: >-
      A cylinder of anaesthetic on six metres of hose. Best used from another floor, through the air
      supply.
    art: art/cards/30.svg
  33:
    name: Asleep
    text: >-
      You miss your turns until a teammate arrives on D in the staff elevator and lets some air in.
    art: art/cards/33.svg
    bound: true
    copies: true
    blocks: turn
  54:
    name: Virus drive
    text: It opens anything that calls itself a ledger, once it is plugged into the server itself.
    art: art/cards/54.svg
  82:
    name: Network watch off
    text: Nobody’s devices trouble the network any more.
    art: art/cards/82.svg
    table: true
  90:
    name: Notes on the computer
    text: >-
      Gerald’s computer on B has a password, a network watch and a quarantine. What it does not have
      is a surge protector.
    art: art/cards/90.svg
    table: true

codes:
  201:
    prompt: Password
    if: {not: {flag: logged-in}}
    answers: {86: login, 63: password-half, 23: password-half, 40: password-minus}
    wrong: password-wrong
    clues: [205, 105]

triggers:
  - {when: arrival, level: D, by: F1, if: {in_play: 33}, read: wake-up}

entries:
  201:
    - if: {in_stack: 90}
      say: >-
        The computer belongs to a Gerald, who has left it running on a frayed lead with no surge
        protector. Two of its icons are worth a look. One says Network Watch, and the other
        Quarantine.
    - take: 90
    - if: {flag: logged-in}
      then:
        - You are still logged in. The caravan has not moved.
        - goto: desktop
    - It wants a password of two digits, which you can enter as an action. The link below says
      “Forgotten it again? Resets are reported to Security.”
    - if: {actor: alva}
      then:
        - if: {in_stack: 22}
          then: >-
            “Oh, Gerald,” says Alva. “Gerald’s a sticky-note man. It’ll be on his desk, and it’ll be
            a sum, they think sums are encryption. Something from that globe downstairs plus
            something on the note.”
          else: >-
            “Oh, Gerald,” says Alva. “They always think sums are encryption. The globe downstairs,
            plus the corner of his note. I trained for six years.”
    - choose:
        - option: Ask for a reset
          goto: 800
        - option: Leave it for now

  800:
    - A new password has been sent to Gerald’s telephone, on Gerald’s bedside table, forty miles
      away. Security has been copied in.
    - if: {actor: ramon, in_stack: 15}
      then:
        - The report lists every device nearby. There is only one, and it is on Ramon’s ankle.
        - take: 15
    - alarm: 1

  password-half: >-
    “Nearly, Gerald,” says the screen. He has written his own error messages. “That is one of the
    two numbers. Now add the other.”
  password-minus: “PLUS, Gerald,” says the screen.
  password-wrong: >-
    The box shakes its head. “Look at your note, Gerald,” it says. “It is on your desk.”

  login:
    - Sixty-three and twenty-three. “Well done, Gerald!” says the screen, and shows you a photograph
      of a caravan.
    - box: 23
    - set: logged-in
    - goto: desktop

  desktop:
    - if: {in_stack: 54}
      then:
        - Quarantine holds one virus, caught on its way to the ledger server on L.
        - if: {not: {holds: 25}}
          say: You could copy it if you were holding a blank drive. Security hands those out, on C.
    - goto: desktop-menu

  desktop-menu:
    - if: {any: [{in_stack: 82}, {holds: 25}, {not: {read: mail}}]}
      then:
        - choose:
            - option: Switch off the network watch
              if: {in_stack: 82}
              goto: 852
            - option: Copy the virus to the blank drive
              if: {holds: 25}
              goto: 862
            - option: Read Gerald’s mail
              if: {not: {read: mail}}
              goto: mail
            - option: Step away from the computer
      else: There is nothing more on it. You leave the screen to its caravan.

  852:
    - Are you sure? You are. How long for? The longest choice is “Until Gerald is back from lunch”.
      All over the tower, small green lights stop taking an interest.
    - if: {in_play: 51}
      say: Ramon scratches his ankle for the first time tonight.
    - box: [15, 51]
    - take: 82
    - goto: desktop-menu

  862:
    - The virus was sent nine weeks ago, by someone signing himself Pavel, and got as far as Gerald.
      It goes onto the drive like a ferret into a sack.
    - “That’s lovely work,” says Alva. “That’s hand-made. It only needs carrying to the server on L.
      Why didn’t he carry it?”
    - box: 25
    - take: 54
    - goto: desktop-menu

  mail:
    - From the board. “Dr Hask is resting, and is not to be given the telephone. Keep the remote for
      her door out of reach.” From Catering. “Is it still two for supper on H?” From Gerald, in
      reply. “One.”
    - goto: desktop-menu

  25+201:
    - The drive goes in, on the third try, and blinks.
    - if: {flag: logged-in}
      goto: desktop
    - The computer will talk to it as soon as it has the password.
    - ask_code: 201
    - You take the drive out again.

  23+201: The note is a sum, and the computer wants only the answer. Enter it as a code.
  54+201: The virus has been here, and did not care for it. It is meant for the server on L.
  86+201: Whatever is printed on the card, the computer wants its password typed.

  261:
    - Gerald’s computer has a brown scorch up one side and smells of toast. It never had a surge
      protector. Its password, its network watch and its quarantine have all gone together.
    - take: 90
  25+261: The drive goes in. Nothing is left to notice it.

  202:
    - if: {in_stack: 17}
      then:
        - The locker belongs to Kevin, the relief guard, who has rung in sick. The message is stuck
          to the door, and nobody has taken it up to Security. His uniform hangs inside, over a coil
          of hose that he seems to have been stealing.
        - “So there’s a man on C,” says Chiu, “who has been waiting since midnight for somebody
          dressed like this.”
        - take: [17, 18]
      else: One wire hanger, still swinging a little.

  212:
    - The plan shows the tower cut in half. Floors B to D are blue, E to I green, and K to M yellow.
      Only two are pink, the lobby, A, and the core, S. “Pink floors carry the load.”
    - The small print is a comfort. If the pressure in the core runs high, every door unlocks, and
      the building allows twenty minutes to get everybody out.

  203:
    - if: {any: [{in_play: 19}, {in_play: 70}]}
      then: >-
        A dent in a cushion, lined with white hair. Deep in the seams, the older hairs are orange.
      else:
        - if: first
          then: >-
            The tag says MARMALADE. She is white from nose to tail, with a shaved patch on one
            foreleg and a number, 2, tattooed in her ear. You put out a hand, and she pours herself
            down the back of the cabinet. She has been picked up by people here before. It will take
            a bribe.
          else: >-
            Two yellow eyes look out from behind the cabinet, at your hands, which have no food in
            them.

  10+203: She looks at the sealed can, and then for a good while at you.

  12+203:
    - if: {any: [{in_play: 19}, {in_play: 70}]}
      then: The cushion is not hungry. The cat is with you.
      else:
        - She eats a third of it, growling softly. Then she walks up {actor}’s arm and lies down
          across the back of the neck. You appear to have recruited her.
        - take: 19

  12+19: She takes one more mouthful, to show that the arrangement still stands.
  19+32, 32+70: She allows three strokes. You pick her hairs out again, and leave his.
  19+87, 70+87: >-
    She licks a drop off your finger. She has no colour left to lose, but takes it as an apology.
  19+58, 58+70: She knows that smell, and goes to sit on your other shoulder.
  19+204: >-
    She has been up this duct before. It comes out in Surgery. She braces all four feet against the
    frame until you understand.

  204:
    - if: {showing: P}
      then: The hose trails from the grille. Faintly, from two floors up, comes snoring.
      else:
        - if: first
          then: >-
            The grille is stencilled TO D, and pulls air so hard that your sleeve goes with it. Down
            the duct, very small, comes the sound of a man humming. Whatever went in here, he would
            be breathing it in a minute. It would need to be fed well in, past the bend.
          else: >-
            The duct sucks air up to the theatre on D. A gas would do it, with a hose to get it past
            the bend.

  17+204: >-
    The hose goes in nicely, all the way past the bend. Now it needs something on the other end.
  29+204: >-
    The cylinder will not go through the grille, and opened here it would only put you to sleep. It
    needs a hose.
  24+204: The plan agrees with the stencil. This duct feeds the theatre on D, and nowhere else.

  17+29:
    - The brass collar spins onto the cylinder as though they had been at school together.
    - box: [17, 29]
    - take: 30

  30+204:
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
    - box: [24, 30]
    - take: 33
      to_all_on: D
    - if: {in_play: 33}
      say: >-
        Then, over the glasses, comes a yawn that you recognise. Somebody will have to take the
        staff elevator to D and let the air in.
    - swap: P
  gas-put-off: You draw the hose back out, and coil it.

  wake-up:
    - The elevator doors open and shove a wall of clean air across the theatre. The crew’s sleepers
      sit up, with tile marks on their faces, and say that they were listening. Dr Lomax, who was
      right under the vent, sleeps on.
    - box: 33

  205:
    - if: {in_stack: 22}
      then:
        - Gerald’s desk. Under the lamp lie a gold watch and a yellow note with 23 in its corner.
          The note says “Countries on the lobby globe, PLUS the number on this note.”
        - “We’re to leave no trace,” says John. “A watch is a trace. Best take it.”
        - take: [22, 23]
      else: The drawers hold indigestion tablets, in order of strength.

  206:
    - if: {in_stack: 21}
      then:
        - if: first
          then: >-
            On top of the shelf, three metres up, lies a remote control. A label on the edge says
            “Dr Hask’s door. Keep out of reach.” The shelf is not screwed to the wall, and sways
            when you breathe on it. The cleaner must use a ladder.
          else: The remote is still up there, and the shelf is still not screwed to anything.
        - choose:
            - option: Climb the shelves
              goto: 850
            - option: Come back with something to stand on
      else: Eleven years of expense claims, and a clean oblong in the dust.

  850:
    - The second shelf holds. The third tips {actor} onto the carpet, followed at intervals by the
      accounts for a whole financial year. The remote has not moved.
    - if: {actor: john, in_stack: 20}
      then:
        - John’s knee makes a noise like a stapler. “That was the good one,” he says.
        - take: 20
    - alarm: 1

  13+206:
    - if: {in_stack: 21}
      then:
        - Five steps up, and it is in your hand. The remote has one button, marked TOP FLOOR. It is
          an odd sort of director whose door is opened from Gerald’s office.
        - take: 21
      else: Nothing else is up there but a dead moth.

hints:
  201, 23, 90:
    - if: {not: {in_play: 74}}
      say: Gerald keeps a reminder on his desk (205). It is a sum.
    - if: {not: {in_play: 74}}
      say: Add the countries on the lobby globe (105) to the number on the note.
    - if: {not: {in_play: 74}}
      say: >-
        63 and 23 make 86. Enter 86 at the computer (201). Switch off the network watch, and bring
        the blank drive from C to copy the virus.
    - if: {in_play: 74}
      say: The password was 86, but the computer died in the overload. You can finish without it.
  261:
    - The overload killed the computer. Whatever you had not taken from it is lost. You can still
      finish.
  202:
    - Explore the locker for a hose and a uniform. You need both.
  212:
    - The plan shows which two floors are pink. Those are where the founder’s charges go.
  17, 29:
    - Look at the hose’s brass collar. What has a thread to match?
    - Combine the hose from the locker on B (202) with the anaesthetic from the rack on D (404).
  18:
    - Somebody is waiting for the man who wears this.
    - Use the uniform on the guard (303) on C.
  203:
    - She can be bought.
    - Open the can from the kitchenette (104), and use it on her.
  19:
    - She is good company, and she knows the basements.
    - Take her to the store on L (253). The collar there fits her, and she has something to show
      you.
    - Use her on the store (253). Then combine her with the collar, and use her on the duct on K
      (153).
  204, 30, 24:
    - The duct on B carries air to the theatre on D.
    - You need a gas, and a way to feed it past the bend. Get everyone off D first.
    - Combine the hose (from 202) with the anaesthetic (from 404), and use the rig on the duct
      (204).
  33:
    - A teammate who is awake must ride the staff elevator to D. That wakes everyone.
  205:
    - Explore the desk for a watch and a note about the computer’s password.
  22:
    - The watch is worth points. Keep it.
  206:
    - Do not climb it.
    - Use the ladder from the lobby closet (107) on the shelf.
