levels:
  L:
    name: Servers
    text: >-
      It is warm down here, and roars softly. The ledger server stands in the middle, between a map
      and a wire store cage. The floor is dusty enough to show a line of paw prints. They start at
      the cage and cross to the near left corner, where they stop at a crooked tile. It looks as if
      it would lift at a touch.
    height: -2
    color: yellow
    art: art/levels/L.svg
    parts:
      ledger-locked: {in_stack: 71}
      ferret: {in_play: 71}
      collar, drink-and-key: {in_stack: 68}
      loose-floor-tile: {showing: L}
      nest: {showing: R}
      toy-mouse, mouse-tail: {in_stack: 86}
      glasses: {in_stack: 89}
    locations:
      251: {name: Map, symbol: motion, x: 144, y: 62}
      252: {name: Ledger server, symbol: network, x: 400, y: 352}
      253: {name: Store cage, symbol: camera, x: 668, y: 76}
      777: {name: Nest, symbol: sound, hidden: A crooked floor tile where the paw prints stop, x: 138, y: 392}
  R:
    replaces: L
    text: >-
      In the corner of the server hall, where the paw prints stop, a tile tips up on its edge.
      There is a hollow underneath, warm from the cables, and somebody has furnished it.
    keep: [251, 252, 253, 777]

cards:
  68:
    name: Jammer collar
    text: Deafens any amplifier within a metre. It would go round a wrist, or a cat.
    art: art/cards/68.svg
  69:
    name: Tiny key
    text: The tag says “Engineer’s tin, reactor toolbox”.
    art: art/cards/69.svg
  80:
    name: Nutrient drink
    text: Apricot flavour. “For donors and house plants.” It is wet, too.
    art: art/cards/80.svg
  70:
    name: Marmalade, wired
    text: A cat in a jammer collar, ready for duct work.
    art: art/cards/70.svg
  71:
    name: Trial data
    text: Every draw from every donor, with dates and signatures. Enough for any court.
    art: art/cards/71.svg
    points: 8
  88:
    name: Investor list
    text: Forty names, and what each has paid to go first.
    art: art/cards/88.svg
    points: 8
  86:
    name: Toy mouse
    text: >-
      Pink, and much killed. The label says that it came from a dungeon gift shop, which must be
      another story.
    art: art/cards/86.svg
    points: 3
  89:
    name: Pavel’s glasses
    text: >-
      The same make as yours, with one lens cracked. They hold a message, and will play it only for
      Noor.
    art: art/cards/89.svg
    points: 4
  95:
    name: Cat photo
    text: >-
      Taken by accident as the collar went on. It is the only picture from tonight that you will
      keep.
    art: art/cards/95.svg
    table: true

triggers:
  - {when: found, location: 777, read: tile-lifts}

entries:
  251: >-
    A cable map, in the colours of the floors. Blue for B to D, green for E to I, yellow for K to M.
    The lobby, A, and the core, S, are pink, and marked “Load-bearing. Do NOT drill.” Beside this
    floor, in very small pencil, somebody has added “Loose tile. Cat under it again.”

  252:
    - if: {in_stack: 71}
      then:
        - if: first
          then: >-
            LEDGER, says the screen, and LOCKED. It has no keyboard, only a socket for a drive. The
            dust in front of it has been swept by somebody lying down, and then by two people with a
            trolley.
          else: The ledger has one socket, and no other way in.
        - if: {in_stack: 54, not: {in_play: 74}}
          say: >-
            “It wants a virus, hand-delivered,” says Alva. “There’s one in quarantine on Gerald’s
            computer, on B. We’d need a blank drive to carry it.”
      else: The screen shows a small animated ferret, asleep.

  25+252: >-
    The server looks at the blank drive, and the blank drive looks back. Put the virus from the
    computer on B on it first.
  41+252: >-
    This is the server in the memo. It will open to the virus on Gerald’s computer, carried here on
    a drive.
  40+252, 39+252: That would destroy the evidence, which is the board’s job.

  54+252:
    - Pavel’s virus takes four seconds. Out come the trials, every draw from every donor, and then
      the investors, forty people who have paid to go first. You know most of the names. Two of them
      have hospitals named after them.
    - if: {in_play: 96}
      then: “Nine weeks late,” says Alva, “but it ran first time. I’d have liked to tell him.”
      else: “Nine weeks late,” says Alva, “but it ran first time. Somebody should tell him.”
    - box: [41, 54]
    - take: [71, 88]

  253:
    - if: {in_stack: 68}
      then:
        - The cage is for things confiscated from guests. You find a jammer built into a collar,
          labelled “Brik, P.”, a can of nutrient drink and a key the size of a fingernail.
        - One bottom corner of the mesh has been pushed out, and polished by fur. The cat comes here
          often. She might show you where she goes next.
        - take: [68, 69, 80]
      else: >-
        Empty shelves, and the cat’s private door. Her prints lead from it to the near left corner
        of the room.

  19+253, 70+253:
    - if: {in_stack: 86}
      then:
        - She goes in by her own door and out again, trots along her own prints, and vanishes into
          the floor. After some rummaging she comes up with a pink toy mouse, and lays it on your
          shoe. It is time that you learned to hunt.
        - take: 86
      else: She inspects the cage, and then goes and sits by her tile in the corner.
    - find: 777

  19+68:
    - It takes both hands and some blood. At the worst moment your glasses mistake a wince for a
      command, and take a photograph. She is now the most heavily equipped member of the crew.
    - restack: 19
    - box: 68
    - take: [70, 95]

  tile-lifts:
    - swap: R

  777:
    - if: {in_stack: 89}
      then:
        - The nest is made of five grey socks. In the middle, where she would sleep, is a pair of
          glasses just like yours, with one lens cracked. She must have dragged them here when their
          owner had no more use for them. A light in the hinge is still blinking. One message, for
          Noor.
        - if: {in_stack: 86}
          say: There is also a pink toy mouse, which you take as a deposit.
        - take: [86, 89]
      else: Five socks. You leave her those.

  32+777, 61+777, 76+777, 85+777:
    - if: {in_stack: 86}
      then:
        - You lower it into the hollow and feel about. It snags on something, and comes up with a
          pink toy mouse attached. Something else glints further in, and would repay a proper look.
        - take: 86
      else: You dangle it in the hollow, and catch a sock.
  19+777, 70+777: >-
    She climbs in, turns round, and looks at you from her own front door. You wait until she is
    ready to leave.
  56+777: Noor looks for a good while. “Those are his socks,” she says.
  19+86, 70+86: She kills it again, briefly, to keep her hand in.

hints:
  252, 41, 54:
    - if: {not: {in_play: 74, in_stack: 54}}
      say: The ledger on L opens to a virus, which is in quarantine on the computer on B.
    - if: {not: {in_play: 74, in_stack: 54}}
      say: >-
        Hold the blank drive (from 315), log in at 201 with 86, and copy the virus. Do it before you
        touch the reactor.
    - if: {not: {in_play: 74, in_stack: 54}}
      say: Use the virus drive on the ledger server (252). It gives two cards that are worth points.
    - if: {in_play: 74, in_stack: 54}
      say: >-
        The virus was lost when the overload killed the computer on B, so the ledger stays shut. You
        can still finish.
  253:
    - Explore the cage for three things. Then wonder where the paw prints go.
    - Touch the crooked tile in the near left corner of the picture, or use the cat on the cage.
  777:
    - Explore the nest for a toy mouse and a pair of glasses. Both are worth points.
  80:
    - The label suggests two customers, and one of them is on the top floor.
    - Combine it with the wilted geranium, or use it to short the chair on G. Neither changes your
      score.
  71, 88:
    - This is worth points, and lets you go to the press at the end. Keep it.
  86, 73:
    - A souvenir of some other adventure. It is worth points, so keep it.
  89:
    - The glasses are worth points, and the message is not for you.
    - Combine them with Noor, from the cell on H (801).
  95:
    - It is only a photograph. She has not forgiven you.
