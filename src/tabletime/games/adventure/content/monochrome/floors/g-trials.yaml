levels:
  G:
    name: Trials
    text: >-
      A row of empty seats looks down through glass at one chair. Its clamps are open, an empty
      blood bag hangs ready, and the only way to examine it is to sit. You would want a friend
      nearby, and to have read the console first. An archive cabinet stands on one side, and on the
      other a mixing table with both sliders and test tubes.
    height: 6
    color: green
    art: art/levels/G.svg
    parts:
      subject-files: {in_stack: 47}
      cassette: {in_stack: 48}
      test-tubes: {in_stack: 53}
      table-running, deck-lit: {in_play: 53}
      blood-bag: {in_stack: 45}
      clamps-open: {showing: G, in_stack: 43}
      clamps-shut: {in_play: 43}
      spotlight, keep-dry, console-glow: {showing: G}
      burnt-out, fault, fault-glow: {showing: Q}
    locations:
      701: {name: Chair, symbol: motion, x: 400, y: 450}
      702: {name: Console, symbol: camera, x: 660, y: 122}
      703: {name: Archive cabinet, symbol: network, x: 148, y: 104}
      704: {name: Mixing table, symbol: sound, x: 750, y: 425}
  Q:
    replaces: G
    text: >-
      The spotlight over the chair has gone out. The chair itself stands in a puddle with its clamps
      sprung, sending up one thread of smoke. The console, the cabinet and the mixing table have
      survived it.
    keep: [702, 703, 704]
    locations:
      715: {name: Burnt-out chair, was: 701}

cards:
  43:
    name: Detained
    text: >-
      You cannot move, and each of your turns adds 1 to the alarm. Water, a drink or blood will
      short the chair. A major alarm also opens it.
    art: art/cards/43.svg
    bound: true
    blocks: move
  44:
    name: Bleeding
    text: The needle was not gentle. A clean cloth would stop it.
    art: art/cards/44.svg
    bound: true
    points: -2
  45:
    name: Blood bag
    text: Sealed, and still warm. A sequencer could read it, and a blade could open it.
    art: art/cards/45.svg
  85:
    name: Opened blood bag
    text: It will pour now. There is enough to spoil a machine and still have a sample.
    art: art/cards/85.svg
  47:
    name: Subject file
    text: Donors 8 and 9, Noor Adair and Pavel Brik. “Referred by O. Finder’s fee paid.”
    art: art/cards/47.svg
  48:
    name: Trial recording
    text: >-
      The first human trial, directed by a soft voice with a click in its jaw. Someone on the top
      floor should hear this.
    art: art/cards/48.svg
  53:
    name: Table running
    text: >-
      The mixing table is playing tapes, and everything on G is worth a second look. The table’s off
      switch brings back the chemistry.
    art: art/cards/53.svg
    table: true
    renumber: {add: 53, locations: [701, 702, 703, 704]}
  77:
    name: Stabiliser
    text: Keeps Rainbow fresh for a year. Without it, a dose lasts a week.
    art: art/cards/77.svg
    points: 7
  87:
    name: Antidote
    text: Stops a donor from fading any further. The board wanted it poured away.
    art: art/cards/87.svg
    points: 7

triggers:
  - {when: turn-start, if: {holds: 43}, read: occupied}

entries:
  701, 754:
    - if: {holds: 43}
      goto: still-held
    - if: {in_play: 43}
      goto: seat-taken
    - if: {in_stack: 45}
      then:
        - It is surprisingly comfortable. Then the clamps close. “Thank you for volunteering,” says
          the chair, and a needle comes over {actor}’s shoulder and fills the bag. It drops the bag
          in your lap, like a receipt.
        - The clamps stay shut, and the chair begins to call for an attendant. Between your feet, a
          panel is missing, and you can see bare wires. Something poured in there would do it.
        - take: [43, 44, 45]
      else:
        - “Welcome back,” says the chair, and the clamps close. It has no more bags, but it calls
          for an attendant all the same.
        - take: 43
  still-held: >-
    The clamps do not give. The bare wires are right between your feet, if you had anything to pour.
  seat-taken: >-
    You haul on the clamps, and your friend asks you to stop. Pour something on the wires under the
    seat.

  occupied:
    - if: first
      then: “A volunteer is waiting,” the chair tells the building, a little louder.
      else: “A volunteer is still waiting,” says the chair.
    - alarm: 1

  40+43, 40+701, 40+754:
    - if: {in_stack: 45}
      then:
        - choose:
            - option: Pour the water on the wires
              warning: >-
                The chair will never draw a blood sample, and that sample is worth points later.
            - option: Leave the chair working
              goto: chair-spared
    - The water goes into the gap under the seat, every drop.
    - restack: 40
    - take: 37
    - goto: short-circuit

  43+80, 80+701, 80+754:
    - if: {in_stack: 45}
      then:
        - choose:
            - option: Pour the drink on the wires
              warning: >-
                The chair will never draw a blood sample, and that sample is worth points later.
            - option: Leave the chair working
              goto: chair-spared
    - The drink glugs into the gap under the seat. There is a strong smell of hot apricots.
    - box: 80
    - goto: short-circuit

  43+85, 85+701, 85+754:
    - It wanted blood. You give it half the bag, straight in the wiring, and keep the rest.
    - goto: short-circuit

  chair-spared: You put the cap back on. The chair waits with its arms open.
  short-circuit:
    - “Thank you for vol,” says the chair. There is a blue flash, and both clamps fly open.
    - restack: 43
    - swap: Q

  43+45, 45+701, 45+754: >-
    It is liquid, certainly, but it is sealed in plastic too tough for teeth. A scalpel would open
    it.
  28+43, 28+701, 28+754: >-
    The clamps are steel, and the wires are live. Use something wet, from a distance. If there is
    nothing else, the scalpel would open a blood bag.
  37+43, 37+701, 37+754: The bottle is empty. The tap is in the lobby closet.
  39+43, 39+701, 39+754:
    - Not acid, not there, not with anyone’s ankles so close.
    - goto: what-to-pour
  12+43, 12+701, 12+754:
    - It is mostly jelly, and will not pour.
    - goto: what-to-pour
  26+43, 26+701, 26+754:
    - Whatever the label says, it has set exactly like jam.
    - goto: what-to-pour
  43+58, 58+701, 58+754, 43+77, 77+701, 77+754, 43+87, 87+701, 87+754:
    - “That’s a thimbleful,” says John, “and it’s worth more than the van. Pour something cheap.”
    - goto: what-to-pour
  what-to-pour:
    - if: {in_play: 85}
      then: The opened blood bag would pour.
      else:
        - if: {in_play: 45}
          then: Water would do. So would the blood in that bag, if a scalpel opened it.
          else: Water would do. There is a bottle on E, and a tap in the lobby closet.

  28+45:
    - You take off one corner, and hold the bag very upright.
    - box: 45
    - take: 85

  14+44:
    - Twice round and a knot. It stops the bleeding, and the trail of spots that you were leaving
      for the police.
    - box: 44
  40+44: Rinsing only makes it pinker. It needs binding, with something clean.
  44+58: It is a needle prick. Save the miracle, and find a clean cloth.

  715: The chair is out of order, for good. Its little speaker ticks as it cools.

  702, 755:
    - if: {showing: Q}
      then: FAULT, says the console, and asks whether anyone has spilled anything.
      else:
        - if: first
          then: >-
            The operator’s guide is open on the screen. The chair takes one bag of blood from
            whoever sits in it, for the sequencer on F. It then holds them, and raises the alarm
            every round until somebody comes. “KEEP DRY. Water in the base will release the
            clamps and ruin the chair. Have a cloth ready for the arm.”
          else: >-
            The chair takes a bag of blood and holds the sitter. A soaking opens it. Bring water
            and a cloth, and the blood is yours to keep.

  703:
    - if: first
      then: >-
        The cabinet has two drawers that matter. SUBJECTS is not quite closed. STAFF has no handle,
        only a lens that would like a look at your face.
      else: The STAFF drawer’s lens follows you about.
    - if: {in_stack: 48}
      say: >-
        A cassette marked TRIAL 1 is shut inside a built-in tape deck. The deck’s cable runs to the
        mixing table, and it is dead until the table has a power cell.
    - choose:
        - option: Pull out the SUBJECTS drawer
          if: {in_stack: 47}
          goto: 840
        - option: Look into the lens
          goto: 540
        - option: Leave the cabinet

  840:
    - Nine folders. Donor 1 is a geranium, and donor 2 a cat. Then come five people who answered an
      advertisement. Donors 8 and 9 are a woman and a man, Noor Adair and Pavel Brik, “caught on the
      premises”. Those two have the same stamp. “Referred by O. Finder’s fee paid.”
    - “So if we get out, he has the formula,” says Chiu. “And if we don’t, he’s on commission. I
      wish I’d thought of it. No, I don’t.”
    - take: 47

  540:
    - The lens takes a long look at {actor}, and a flash goes off. The drawer stays shut. You are
      not staff.
    - if: {actor: chiu, in_stack: 46}
      then:
        - Chiu, from habit, has given it her good side.
        - take: 46
    - alarm: 1

  756:
    - if: {in_stack: 48}
      then:
        - The drawers have locked themselves for playback, and the tape deck is lit. The cassette is
          marked TRIAL 1.
        - choose:
            - option: Play the tape
              goto: 640
            - option: Not yet
      else: The deck is empty. The drawers stay locked until the mixing table is switched off.

  640:
    - Hiss. The clamps closing. A young man asks if it will take long, as he is parked on a meter.
      “Does Dr Hask know about this?” says someone else.
    - “Dr Hask has signed the form. I do her signature rather well. Take it all, please. I want to
      see where the bottom is.” It is a soft voice, with a click in its jaw.
    - You have all heard it before. It offered you this job. You stop the tape before it gets to the
      bottom, and take it with you.
    - take: 48

  704:
    - if: first
      then: >-
        Purchasing was asked for a table to mix chemicals and a table to mix sound, and found one
        that does both. As it stands, it does chemistry. The recipe card says “Tank acid from E
        makes stabiliser. Violet reagent makes antidote.” To run the tape deck in the cabinet, it
        needs a power cell, and the socket is empty.
      else: >-
        Acid from E makes stabiliser, and violet reagent makes antidote. With a power cell from F,
        it runs the tape deck instead.

  42+704:
    - if: first
      then: >-
        The cell thumps into its socket and gives the table a jolt, and you take it back. The test
        tubes sink out of sight, the sliders rise by themselves, and across the room the tape deck
        in the archive cabinet lights up.
      else: Another jolt. The test tubes sink, and the tape deck lights up.
    - take: 53
  42+703: The deck has no socket. Its cable runs to the mixing table, which has.

  757:
    - You find the off switch. The sliders lie down, the test tubes come back up, and the cabinet’s
      drawers unlock. The table is ready for chemistry again, and the power cell will restart the
      tapes whenever you like.
    - restack: 53
  26+757, 39+757: >-
    The test tubes are stowed while the table is playing tapes. Explore it to switch it back.
  42+757: It is running already. The tape deck is in the archive cabinet.
  48+756, 48+757, 48+704: Once was enough. The person who needs to hear it is on the top floor.

  26+704:
    - The table swirls the violet until it turns, against all reason, orange. “Antidote,” says the
      label that it prints. “Halts fading in donors. Not for sale. Not for use.”
    - box: 26
    - take: 87
  39+704:
    - The table calms the acid down, a drop at a time, to a clear and level blue. “Stabiliser,” says
      the label. John names a figure, thinks, and names a larger one.
    - box: 39
    - take: 77
  26+39: Not by hand. The mixing table on G takes them one at a time.
  38+704, 40+704: >-
    The table has two recipes, and wants either acid from the tank on E or violet reagent.

hints:
  701, 754:
    - Whoever explores the chair is caught in it, but comes away with a blood sample that is worth
      points later.
    - A soaking opens it. Have water ready (the bottle from 504, filled at 107), and the cloth.
    - Give a teammate the water. Sit, and let them use it on the chair before your next turn. Then
      combine the cloth with Bleeding.
  43:
    - The wires under the seat are bare.
    - Water, the nutrient drink or an opened blood bag will short them. The scalpel opens the bag.
    - Combine one of those with this card, or have a teammate use it on the chair. With none of
      them, wait. The major alarm opens the clamps.
  715:
    - The chair is finished, and can do nothing more to you.
    - if: {in_stack: 45}
      say: It never drew any blood, so the points for that sample are lost.
  44:
    - It needs a bandage.
    - Combine this with the clean cloth from the lobby closet (107).
  45, 85:
    - A machine on F reads blood.
    - If someone is stuck in the chair, the scalpel opens the bag, and the opened bag shorts the
      chair.
    - Open or sealed, use it on the sequencer once the reactor is at full power (661).
  702, 755:
    - The console explains the chair. Water in its wiring releases whoever is in it.
  703:
    - One drawer is open, and the other takes photographs.
    - Pull out the SUBJECTS drawer. For the tape, use the power cell from F (603) on the mixing
      table, and come back.
  756:
    - Play the tape, and take it to the top floor. For the drawers, explore the mixing table to
      switch it off.
  704:
    - The table does two jobs, and the story needs the second.
    - For points, use the violet reagent (from 312) and the acid sample (from 501) on it.
    - Use the power cell from F (603) on it, then explore the archive cabinet (756).
  757, 53:
    - Exploring the table switches it back to chemistry. Play the tape at 756 first, though you can
      always switch again.
  47:
    - The file is only story. The founder (906) has something to say about it.
  48:
    - Whose signature did he say that he did so well?
    - Open the barrier on I with the remote from the high shelf on B.
    - Use the recording on the founder (906). That ends chapter 2.
  77, 87:
    - This is worth points. Keep it.
