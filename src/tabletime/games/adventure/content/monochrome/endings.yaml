# The last choice, offered at the machine in the core (972). The four endings score alike.

entries:
  last-choice:
    - if: {in_stack: [56, 71, 88]}
      say: >-
        “We could go to the papers,” says Chiu, “if we had a witness from the ward, or the ledger.
        On our word alone, I wouldn’t believe us.”
    - choose:
        - option: Leave, and sell the formula to Ovin
          warning: This ends the game. Whatever you have not found stays in the tower.
          goto: sell
        - option: Leave, and take it all to the press
          if: {any: [{in_play: 56}, {in_play: 71}, {in_play: 88}]}
          warning: This ends the game. Whatever you have not found stays in the tower.
          goto: publish
        - option: Raise the pressure in the core
          goto: 699
        - option: Step back, there is more to do

  699:
    - You open the red valve. The needle climbs to a line marked STRUCTURAL, and stops against a
      lead seal.
    - if: {flag: [lobby-charged, core-charged]}
      then:
        - Two lamps light, one for each charge. Break the seal, says a notice, and every door in
          the tower unlocks. There will be twenty minutes to get everybody out.
        - choose:
            - option: Break the seal
              warning: >-
                This brings down the tower and ends the game. Whatever you have not found is lost.
              goto: 789
            - option: Let the pressure fall
      else:
        - if: {not: {flag: lobby-charged}}
          say: A lamp marked “Charge, floor A” stays dark.
        - if: {not: {flag: core-charged}}
          say: A lamp marked “Charge, floor S” stays dark.
        - if: {in_stack: 63}
          say: Iris Hask, on the top floor, would know where to find a pair of charges.
    - The needle sinks back. Nothing has been decided.

  789:
    - The seal snaps. Every door in Monochrome opens at once, and a calm voice begins to count.
    - It is a busy twenty minutes. Mr Abara goes out on his table, with Dr Lomax laid across the
      foot of it. Iris Hask comes down in her coat and hat, and holds the door for the cat. You are
      at the tree line when the pink floors go, and the tower kneels, like a camel, and lies down in
      the car park.
    - picture: art/close-ups/collapse.svg
      caption: Seen from the pines, the tower breaks at its pink floor and leans into its own dust.
    - Dust drifts through the pines. Down the road, a long car flashes its lights. You still have
      the plate.
    - choose:
        - option: Sell it to Ovin
          goto: blow-and-sell
        - option: Burn it
          goto: blow-and-burn

  sell:
    - You leave by the side door, and wipe the handle. Ovin is waiting under the only street lamp
      for thirty miles, a neat man with his sister’s chin. He holds the plate up to the light, and
      his jaw clicks. The money is all there. John counts it twice, hoping that it won’t be.
    - if: {in_play: 60}
      say: >-
        Chiu mentions a certain printout, and where it will be sent if any of you is ever offered
        another free medical. He adds his watch.
    - By spring he has bought back the company. Iris Hask is said to be still resting. The
      advertisements for the sleep study now run in sixty-three countries.
    - if: {in_play: 56}
      then: >-
        Noor gets out of the van at the first traffic light, without her share. “I’d have done the
        same,” she says. “That’s what I can’t forgive.”
      else: >-
        On floor H, a woman with one red streak in her hair hears a van start, a long way down, and
        scratches another day on the wall.
    - goto: sell-closes

  publish:
    - You leave by the side door and drive past the long car with your lights off. Chiu makes one
      call, as a cabinet minister, and by six there is an editor standing in a lay-by in her
      slippers, reading.
    - if: {in_play: 71}
      say: The trial data runs for nine days, with every signature.
    - if: {in_play: 88}
      say: The investors find that they had all been meaning to resign.
    - The police carry Mr Abara out into the sun, and Iris Hask walks down by herself and holds out
      her wrists. Ovin is stopped at the border. He gives a false name, but cannot do anything about
      the click.
    - if: {in_play: 62}
      say: >-
        The geranium’s genome is printed in full, on page five. That autumn, somebody ploughs forty
        acres.
    - if: {in_play: 56}
      then: >-
        Noor gives evidence for three days without notes. Asked to state her occupation, she says
        “Burglar, and I’d like it recorded that his name was Pavel Brik.”
      else: >-
        They find a woman alive on floor H. In the photograph she is looking past the camera, as if
        for some people who came to her floor and did not open the door.
    - goto: publish-closes

  blow-and-sell:
    - Ovin has watched his life’s work fall down, and is doing sums. “No competition,” he says at
      last. “How thoughtful.” He pays in full, and then, at John’s suggestion, again.
    - It will take him years to build another, somewhere with fewer pines and fewer laws. You tell
      each other that a lot can happen in years. Ramon has kept one of the keys to the long car, and
      does not say why.
    - if: {in_play: 56}
      then: >-
        Noor watches the plate change hands. Then she asks to borrow a pencil, and writes down his
        number plate. “You’ve had your turn,” she says.
      else: >-
        The doors on H opened with all the rest. In the mirror you see a white-haired woman you
        never stopped for, barefoot on the road, walking steadily after the long car.
    - goto: blow-and-sell-closes

  blow-and-burn:
    - You build the fire on the ridge, out of the founder’s paperwork. The plate holds out for a
      while, then slumps, and the smoke goes up in six colours. “What’s it like?” says Iris. Alva
      tells her, and for once nobody wishes that she would stop.
    - Down on the road, the long car waits until it is light, and then finds that it has no wheels.
      Ramon has been gone for ten minutes, and is wiping his hands.
    - if: {any: [{in_play: 61}, {in_play: 76}]}
      say: Iris takes the geranium on her knee. One drop a year, she says, if it feels like it.
    - if: {in_play: 56}
      then:
        - if: {in_play: 96}
          then: >-
            The sun comes up, enormous and orange. Noor looks at it for as long as she can. “There,”
            she says, not to you. “I’ve looked.”
          else: >-
            Noor holds her hands to the fire. “I’d like some breakfast,” she says, “and then I’d
            like to find out what happened to Pavel.”
        - if: {in_play: 89, not: {in_play: 96}}
          say: In somebody’s pocket, a light in a cracked pair of glasses is still blinking.
      else: >-
        A white-haired woman climbs up out of the trees. The doors on H opened with all the rest, no
        thanks to you. She looks at the fire, and at what is in it, and sits down a little way off.
    - goto: blow-and-burn-closes

  # The heist replaces these, to have a last word of its own.
  sell-closes: [end: sell]
  publish-closes: [end: publish]
  blow-and-sell-closes: [end: blow-and-sell]
  blow-and-burn-closes: [end: blow-and-burn]

endings:
  sell:
    title: Paid in full
    text: >-
      You did the job that you were hired for, and left no trace. It is surprising how often you
      think about that.
    art: art/endings/sell.svg
  publish:
    title: In black and white
    text: >-
      Nobody pays you, and the papers call you “sources”. John has the front page framed, and has
      been heard to say that it is not for sale.
    art: art/endings/publish.svg
  blow-and-sell:
    title: A seller’s market
    text: >-
      You are rich, and there is one tower fewer in the world. On most nights that comes out about
      even.
    art: art/endings/blow-and-sell.svg
  blow-and-burn:
    title: All the colours
    text: >-
      You have made nothing from tonight but enemies. In the spring, behind her left ear, the cat
      grows one ginger hair.
    art: art/endings/blow-and-burn.svg
