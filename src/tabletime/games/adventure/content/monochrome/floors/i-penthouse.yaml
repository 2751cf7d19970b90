levels:
  I:
    name: Top floor
    text: >-
      Windows on every side, and rain on all of them. A supper tray has gone cold outside a doorway
      strung with red beams, and beyond the beams somebody is sitting in the dark. In an alcove on
      this side, under its own small spotlight, a pot plant is dying.
    height: 8
    color: green
    art: art/levels/I.svg
    parts:
      geranium: {in_stack: 61}
    locations:
      901: {name: Barrier, symbol: network, x: 400, y: 405}
      902: {name: Pot plant, symbol: motion, x: 690, y: 440}
  J:
    replaces: I
    text: >-
      A lamp clicks on. It is the first warm light that you have seen tonight, and under it sits an
      old woman in dark glasses, with a rug over her knees. Her books are held up by two pink
      bookends. “Iris Hask,” she says. “I founded this company. Are you burglars? Oh, good.”
    art: art/levels/J.svg
    parts:
      bookends: {in_stack: 63}
    locations:
      906: {name: Iris Hask, symbol: sound, x: 400, y: 448}

cards:
  61:
    name: Wilted geranium
    text: >-
      Donor 1, grey to the stalk but not quite dead. It would like a feed, and a sequencer would
      like a leaf.
    art: art/cards/61.svg
    points: 3
  76:
    name: Geranium in flower
    text: Scarlet, and rather pleased with itself. A sequencer would still like a leaf.
    art: art/cards/76.svg
    points: 3
  63:
    name: Charge, A to K
    text: >-
      A demolition charge, lately a bookend. Use it at any location on a pink floor, one charge to a
      floor.
    art: art/cards/63.svg
  64:
    name: Charge, L to Z
    text: The other bookend. Use it at any location on a pink floor, one charge to a floor.
    art: art/cards/64.svg
  94:
    name: Notes on the geranium
    text: >-
      Iris Hask drew the first Rainbow from a geranium. Its stem has one neat needle mark for each of
      nine years, and then about two hundred new ones.
    art: art/cards/94.svg
    table: true

entries:
  901:
    - if: first
      then: >-
        The beams are a hand’s width apart, and the controls are on the outside. This was built to
        keep someone in. “It works by remote control,” calls a dry voice from the dark. “Gerald
        keeps it on a high shelf, on B. And do pick up my geranium first. The shutter comes down
        over that alcove when the door opens.”
      else: The beams hum, a hand’s width apart, and wait for Gerald’s remote.
    - choose:
        - option: Limber up and slip between the beams
          goto: 166
        - option: Stay on this side

  166:
    - >-
      {actor} has seen this done in films. The first leg goes through beautifully. It is the rest of
      the body that breaks five beams, and gets thrown back across the landing, smelling of singed
      wool.
    - “The last one tried that,” says the voice.
    - alarm: 2

  21+901:
    - if: {in_stack: 61}
      then:
        - You take aim, and notice a steel shutter above the alcove, geared to the same motor as the
          barrier. The pot plant is directly under it.
        - choose:
            - option: Press the button
              warning: >-
                The plant will be sealed away for good, and it is worth points. Explore it first.
            - option: Not yet
              goto: barrier-left
    - The beams go out from the top down. Behind you, a shutter rolls over the alcove and locks.
    - box: 21
    - swap: J
  barrier-left: You lower the remote.
  13+901: The beams go all the way up. You get a better view of them.
  31+901, 18+901: The barrier does not care who you are. It answers to a remote control.
  48+901: >-
    “I can’t hear it over these wretched beams,” calls the voice. “They answer to Gerald’s remote.”

  902:
    - if: {in_stack: 61}
      then:
        - A geranium, as grey as a pencil drawing. The plaque says “No. 1. From this plant Dr Iris
          Hask drew the first drop of Rainbow.” The stem has one neat old needle mark for each of
          nine years, and then about two hundred new ones.
        - There is no sensible reason to carry a pot plant through a burglary. You pick it up.
        - take: [61, 94]
      else: A plinth, a ring of damp and two fallen leaves.

  40+61: >-
    The water runs straight through. It needs feeding, with something far richer. You save what is
    left.
  61+87: >-
    The antidote stops a donor from fading, and this one has finished. What it needs is feeding.
  12+61: It is hungry, but it is not that kind of plant. Look for something that it could drink.
  61+80:
    - The geranium drinks it to the last drop. Green climbs the stalk like tea up a sugar lump, and
      with a small creak it puts out two scarlet flowers. All that it needed was for somebody to put
      something in.
    - box: [61, 80]
    - take: 76
  58+61:
    - choose:
        - option: Give the plant the Rainbow
          warning: >-
            This uses up the dose, which is worth 10 points. The plant is worth no more in flower.
          then:
            - It comes into leaf so fast that the pot jumps, and then into flower. It was the
              plant’s to begin with. John has to go and look out of a window.
            - box: [58, 61]
            - take: 76
        - option: Keep the dose

  906:
    - if: {in_stack: 63}
      then:
        - “I was born without colour vision,” she says. “Hence the name. I found a drop of something
          in a geranium, and I’m told that it’s very pretty. Then the board explained that I was
          tired, and I have been up here for two years, signing things.”
        - “Take my bookends. The builders left them, in case the place ever had to come down. One on
          each pink floor, and then run up the pressure in the core. I’d have done it myself, but I
          can’t tell which floors are pink.”
        - take: [63, 64]
    - if: {chapter: 2}
      then:
        - “The formula is in the core, and I can let you down there. But they say that I ordered the
          trials on people, and they’ve shown me my signature so often that I have begun to wonder.”
        - if: {in_play: 48}
          then: >-
            “There is a tape of the first one. I think that you have found it, or you would be
            looking at me differently. Let me hear it.”
          else: “There is a tape of the first one, in the cabinet on G. Let me hear it.”
      else: >-
        “Freight elevator to M, turn the reactor right up, then down to the core. Take your time,
        and leave nothing behind that you’d be sorry about. What you do after that is your own
        affair. I have my coat ready, in case.”

  48+906:
    - She listens with her hands flat on the rug. At “I do her signature rather well”, she nods, as
      at a wrong note that she had been expecting.
    - “My brother. I threw him out for suggesting it, and it seems that he had already begun. The
      board kept the method and not the man. Corvin. He couldn’t say it until he was five, you know.
      He used to say Ovin.”
    - She pulls a wire out of the standard lamp and touches it to her watch. Far below, something
      very large unlocks. “The freight elevator will go down to the reactor now. It must be at full
      power before the core will open.”
    - The glasses click. “I did say there was no need,” says Ovin. “The price has doubled. Do think
      of that as an apology.”
    - if: {in_stack: 35}
      say: “You will want the freight key,” Iris adds. “The one from the safe on C.”
    - if: {in_stack: 63}
      say: “And have a word with me before you go. It’s about my bookends.”
    - box: [48, M2]
    - unlock: F4
    - end_chapter: 2
    - take: M3
    - swap: N

  32+906: >-
    She runs her thumb over the initials. “I gave him this when we opened. My brother. He had the
    washroom on C, and ground his teeth in it. I had his name taken off the globe, and I’m afraid I
    held the grinder.” She hands it back. “The sequencer would tell you more than I care to.”
  47+906: >-
    She reads it an inch from her glasses. “Nine. I was told that there were two, and that they were
    very well paid.” She stops at the stamp. “O. When we were small, somebody used to leave that on
    a note, where my marbles had been. Then he would sell them back to me.”
  56+906: >-
    The two white heads regard each other. “I am so very sorry,” says Iris. “Did you know?” says
    Noor. “I took care not to.” Noor thinks about it. “You sent down the bread roll,” she says. “It
    was stale.” It is not forgiveness, but she sits on the arm of the chair.
  60+906: >-
    “Yes, that’s him. Those are Mother’s enzymes.” She folds the printout small. “He can talk his
    way round a tape. He can’t talk his way round this. Keep it dry.”
  61+906: >-
    “Oh, my poor old girl,” she says, feeling the stalk. “No, you keep her. She wants feeding, and
    there’s nothing up here but paperwork.”
  76+906: >-
    “Is it red?” she says. “They always told me that it was red.” You say that it is. “Good,” says
    Iris.
  62+906: “Forty acres,” she says. “I had picked out the field.”
  19+906, 70+906: >-
    The cat steps onto the rug and turns round twice. “She looks just the same to me,” says Iris. “I
    gather that’s the trouble.”
  57+906, 65+906, 66+906: >-
    “One half each, so that neither of us could open the vault alone. We thought that was what trust
    meant. It’s on K.”
  58+906: “I don’t want it. I am eighty-one, and I earned every bit.”
  79+906: >-
    She does not take it. “It’s mostly a list of ways to keep someone alive while you do it. I would
    burn it. But then I have never had to pay rent.”
  63+906, 64+906: >-
    “Not here, dear. The pink floors. There are maps in the basements, for those who can read them.”
  63+B, 63+C, 63+D, 64+B, 64+C, 64+D: >-
    The stripe on these walls is blue. The charges go on the pink floors.
  63+E, 63+F, 63+G, 63+H, 64+E, 64+F, 64+G, 64+H: >-
    It is tempting, here of all places. But this floor is green, and only the pink ones hold the
    tower up.
  63+K, 63+L, 63+M, 64+K, 64+L, 64+M: >-
    This floor is yellow. The map on the wall shows which two are pink.
  63+64: >-
    Together they would make a very large hole in one floor. You need a smaller one in each of two.

hints:
  901, 21:
    - Do not try the beams. The barrier works by remote control.
    - The remote is on the high shelf on B (206), and you need the ladder to reach it.
    - Explore the pot plant (902) first. Then use the remote on the barrier (901).
  902:
    - Take the plant before you open the barrier. It is worth points, and cannot be reached
      afterwards.
  61, 76, 94:
    - The plant is worth points as it is, and a machine on F reads leaves.
    - The nutrient drink from L (253) makes a wilted plant flower, which is only a kindness.
    - Use the plant on the sequencer once the reactor is at full power (661).
  906:
    - Explore to hear what she wants. She will also talk about the hairbrush, the subject file and
      Noor.
    - if: {chapter: 2}
      say: >-
        She wants the tape on G. Use the power cell (from 603) on the mixing table (704), and play
        the tape at 756.
    - if: {chapter: 2}
      say: Use the trial recording on her. That ends chapter 2.
    - if: {chapter: 3}
      say: She has done her part. Take the freight elevator from the lobby down to M.
  63, 64:
    - You need these only if you want to bring the tower down. The maps show which floors are pink.
    - Use one at any location in the lobby, A, and the other at any location in the core, S.
    - With both in place, raise the pressure at the machine (972).
