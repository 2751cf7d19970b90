mode: heist

levels:
  G:
    text: >-
      A row of empty seats looks down through glass at one chair. Its clamps are open, an empty
      blood bag hangs ready, and the only way to examine it is to sit. There is a console, an
      archive cabinet, and a mixing table with both sliders and test tubes.

cards:
  43: {text: "You cannot move, and each of your turns adds 1 to the alarm, until something gives."}
  44: {text: The needle was not gentle.}
  45: {text: "Sealed in tough plastic, and still warm."}
  85: {text: It will pour now. There is plenty.}
  47:
    text: >-
      1, a geranium, and 2, a cat, “gave the colour that they were”. 3, Mr Reilly, blue. 4, Mrs
      Okafor, violet. 6, Mr Sato, yellow. 5, Mr Abara, and 8, Noor Adair, “not finished”. 9, Pavel
      Brik, not yet typed up. 8 and 9 are stamped “Referred by O.”, and each has a receipt.
  48: {text: "The first human trial, directed by a soft voice with a click in its jaw."}

codes:
  757:
    prompt: Mix the tape
    text: >-
      One slider for each microphone. A sound that is added on one track and subtracted on another
      vanishes. Leave the voice, and nothing else.
    if: {in_stack: 48}
    controls:
      - {slider: Ceiling, values: &mix [Subtract, "Off", Add]}
      - {slider: Chair, values: *mix}
      - {slider: Door, values: *mix}
      - {slider: Floor, values: *mix}
      - {slider: Gallery, values: *mix}
      - {slider: Window, values: *mix}
    answers:
      Subtract; Add; Off; Off; Add; Subtract: 640
      Add; Subtract; Off; Off; Subtract; Add: mix-inverted
    wrong: mix-wrong
    clues: [757, 756, 755]

entries:
  701, 754:
    - if: {holds: 43}
      goto: still-held
    - if: {in_play: 43}
      goto: seat-taken
    - The clamps are open, and there is a panel missing under the seat.
    - choose:
        - option: Sit down
          warning: It does not look like a chair that lets go. Have you a way out?
        - option: Stay standing
          goto: chair-declined
    - if: {in_stack: 45}
      then:
        - It is surprisingly comfortable. Then the clamps close. “Thank you for volunteering,” says
          the chair, and a needle comes over {actor}’s shoulder and fills the bag. It drops the bag
          in your lap, like a receipt, and begins to call for an attendant.
        - take: [43, 44, 45]
      else:
        - “Welcome back,” says the chair, and the clamps close. It has no more bags, but it calls
          for an attendant all the same.
        - take: 43
  chair-declined: The chair waits with its arms open.
  still-held: The clamps do not give. There are bare wires between your feet.
  seat-taken: You haul on the clamps, and your friend asks you to stop. Under the seat, wires hum.

  14+44:
    - Twice round and a knot. It stops the bleeding, and the trail of spots that you were leaving.
    - box: [14, 44]

  702:
    - if: {showing: Q}
      then: FAULT, says the console, and asks whether anyone has spilled anything.
      else: >-
        The chair takes one bag of blood from whoever sits in it, says the console, and holds them
        until an attendant comes. It has failed only once, on the day that the cleaner brought a
        bigger mop.
  755: >-
    With the table running, the console has brought up the log of Trial 1. “The director would not
    come down. He stood at the door of the gallery, out of range of four of our six microphones.”

  703:
    - The cabinet has two drawers that matter. SUBJECTS is not quite closed. STAFF has no handle,
      only a lens that would like a look at your face.
    - if: {in_stack: 48}
      say: >-
        A cassette marked TRIAL 1 is shut inside a built-in tape deck, which is dead. Its cable runs
        off across the floor.
    - choose:
        - option: Pull out the SUBJECTS drawer
          if: {in_stack: 47}
          goto: 840
        - option: Look into the lens
          goto: 540
        - option: Leave the cabinet
  840:
    - Nine folders, one to a donor. It seems that each, at the very end, runs to a single colour.
      Number 7 thought better of it in the car park. Numbers 8 and 9 were “caught on the premises”,
      and have a stamp that the others lack. You copy it all down.
    - take: 47

  756:
    - if: {in_stack: 48}
      then:
        - The drawers have locked themselves for playback, and TRIAL 1 is going round. It sounds
          like a ship sinking. Somewhere inside the noise, a man is talking. The engineer has listed
          on the box what spoiled each track.
        - &tracks
          picture: art/heist/tracks.svg
          caption: >-
            Ceiling, a fan and a clock. Chair, a pump and a clock. Door, the elevator. Floor, a pump
            and a fan. Gallery, rain and a fan. Window, rain and a pump.
      else: The deck is empty. The drawers stay locked until the mixing table is switched off.

  640:
    - The rain stops, then the fan, the pump and the clock. In the hush a young man asks if this
      will take long, as he is parked on a meter.
    - “Not long, Mr Reilly. You are our first person. We have only ever run one donor dry, and that
      was a cat, and she took a month. No, Dr Hask has signed the form. I do her signature rather
      well. Take it all today, please. I want to see where the bottom is.”
    - It is a soft voice, with a click in its jaw. It offered you this job. You stop the tape before
      it gets to the bottom, and take it with you. The table, with nothing to play, brings its test
      tubes back up.
    - take: 48
    - restack: 53
    - box: 42
  mix-inverted: >-
    Every noise has gone, and so has he. There is a silence in the exact shape of a man talking.
    “That’s it inside out,” says Alva.
  mix-wrong:
    - Whatever he is saying, something else is saying it louder.
    - if: first
      then: “Start with a track that he’s on,” says Alva. “Then chase what came in with him.”
      else: “Whatever you bring in to kill one noise brings another,” says Alva. “Keep going.”

  704: >-
    Purchasing was asked for a table to mix chemicals and a table to mix sound, and found one that
    does both. As it stands, it does chemistry, and has recipes for stabiliser and antidote. On the
    side with the sliders there is an empty socket, with three holes.
  757:
    - if: {in_stack: 48}
      then:
        - Six sliders stand ready, one for each track of the tape in the cabinet.
        - {if: {read: 756}, then: [*tracks]}
      else: The sliders have nothing left to mix.
    - choose:
        - option: Leave it running
        - option: Switch it back to chemistry
          then:
            - The sliders lie down, the test tubes come back up, and the cabinet’s drawers unlock.
            - restack: 53
  48+756, 48+757, 48+704: Once was enough. But he mentioned somebody who has never heard it.

hints:
  702, 755:
    - The console hints at what frees a sitter. While the tape runs, it says where the voice is.
  756, 757, 53:
    - The box in the cabinet (756) lists the noises. The console (755) says where the voice is.
    - The voice is on Door and Gallery. Nothing else has the elevator, so Door can never be cleaned.
    - Add Gallery. Only one other track has its rain, so subtract that. Now get rid of the pump that
      this brought in, and the fan, without leaving the clock.
    - At the table (757), add Gallery and Chair, subtract Window and Ceiling, and leave Door and
      Floor off.
  704:
    - The table does two jobs, and the story needs the second.
    - For points, use the violet reagent (from 312) and the acid sample (from 501) on it.
    - Use the power cell from F (603) on it, then explore the archive cabinet (756).
  47:
    - The stamp says what Ovin gets out of you. The colours will matter in the core.
  48:
    - Whose signature did he say that he did so well?
    - Open the barrier on I with the remote from the high shelf on B.
    - Use the recording on the founder (906).
