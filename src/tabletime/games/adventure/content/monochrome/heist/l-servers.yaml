mode: heist

levels:
  L:
    text: >-
      It is warm down here, and roars softly. The ledger server stands in the middle, between a map
      and a wire store cage. Nobody has swept the floor for a long time, and somebody small has been
      using it.
    parts:
      map-colours: {not: {from_chapter: 1}}

cards:
  71: {points: 6}
  88: {points: 6}
  68: {text: "Deafens any amplifier within a metre. It is too small for any of you."}
  69: {text: The tag says “Engineer’s tin”.}
  70: {text: A cat in a jammer collar.}
  80: {text: Apricot flavour. “For donors of every kind.”}
  89: {text: "The same make as yours, with one lens cracked. They hold a message, and not for you."}

codes:
  252:
    prompt: Pavel’s word
    text: &knocks >-
      The ferret knocks in pairs. Four and three. Four and five. Three and five. One and three.
      Three and two. Four and three. Two and one. Then it waits, and starts again.
    if: {flag: ferret-knocking, in_stack: 71}
    controls:
      - dial: 1st
        values: &letters [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, R, S, T, U, V, W, X, Y, Z]
      - {dial: 2nd, values: *letters}
      - {dial: 3rd, values: *letters}
      - {dial: 4th, values: *letters}
      - {dial: 5th, values: *letters}
      - {dial: 6th, values: *letters}
      - {dial: 7th, values: *letters}
    answers:
      S; U; N; R; I; S; E: ledger-opens
    wrong: ledger-wrong
    clues: [252, 801, 802, 203]

entries:
  251: >-
    A cable map, bleached as white as all the others. Beside this floor, in very small pencil,
    somebody has added “Where DOES that cat go?”

  252:
    - if: {in_stack: 71}
      then:
        - LEDGER, says the screen, and LOCKED. It has a socket for a drive. The dust in front of it
          has been swept by somebody lying down, and then by two people with a trolley.
        - if: {flag: ferret-knocking}
          goto: ferret-knocks
      else: The screen shows a small animated ferret, asleep.
  25+252: The server looks at the blank drive, and the blank drive looks back.
  41+252: This is the server in the memo.
  54+252:
    - A small animated ferret runs onto the screen, and sits up. “Only for friends,” it says, and
      offers you seven wheels of letters. Then it starts to knock on the inside of the glass.
    - set: ferret-knocking
    - goto: ferret-knocks
  ferret-knocks: *knocks
  ledger-wrong:
    - The ferret shakes its head, and knocks it all again, more slowly.
    - if: again
      say: “It’s a prison code,” says Ramon. “But he’ll have had his own square. They always do.”
  ledger-opens:
    - The ferret goes down a hole. Four seconds later, out come the trials, every draw from every
      donor, and then the investors, forty people who have paid to go first. You know most of the
      names. Two of them have hospitals named after them.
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
        - take: [68, 69, 80]
    - One bottom corner of the mesh has been pushed out, and polished by fur.

hints:
  251:
    - The map is no help. But where does that cat go?
  252, 41, 54:
    - if: {in_stack: 54, not: {in_play: 74}}
      say: The ledger opens to a virus. Hold the blank drive (from 315), and copy it at 201.
    - if: {in_play: 54, not: {flag: ferret-knocking}}
      say: Use the virus drive on the ledger server (252).
    - if: {flag: ferret-knocking}
      say: Noor (801) says how they knocked, and Pavel’s bunk (802) has what is left of his square.
    - if: {flag: ferret-knocking}
      say: Two is the cat, so the square begins M A R L D, and the second row with E.
    - if: {flag: ferret-knocking}
      say: The rows are MARLD, EBCFG, HIJKN, OPSTU and VWXYZ. Spell SUNRISE.
    - if: {in_play: 74, in_stack: 54}
      say: >-
        The virus was lost when the overload killed the computer on B, so the ledger stays shut. You
        can still finish.
