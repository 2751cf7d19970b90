levels:
  F:
    name: Genetics
    text: >-
      A sequencer the size of a garden shed stands in the middle of the floor, with one amber light
      on. To its left, an ultraviolet lamp makes your teeth and shoelaces glow. To its right is a
      workbench, where somebody has left a memo under something heavy and yellow.
    height: 5
    color: green
    art: art/levels/F.svg
    parts:
      cell-and-memo: {in_stack: 42}
      amber-light, amber-glow: {in_stack: 74}
      sequencer-running: {in_play: 74}
    locations:
      601: {name: Sequencer, symbol: network, x: 400, y: 392}
      602: {name: UV lamp, symbol: sound, x: 130, y: 205}
      603: {name: Workbench, symbol: camera, x: 660, y: 445}

cards:
  41:
    name: Server memo
    text: >-
      “Trial results and investors are on the ledger server, floor L. The virus that we caught would
      open it, so would Gerald please DELETE it from his computer.”
    art: art/cards/41.svg
  42:
    name: Power cell
    text: Heavy, yellow and fully charged. “Mixing table, floor G. For tape playback.”
    art: art/cards/42.svg
  55:
    name: Blood profile
    text: Your own, and already on file. Ovin reserved you as a donor before he hired you.
    art: art/cards/55.svg
    points: 7
  60:
    name: Ovin’s DNA match
    text: >-
      The hair in the brush and the hair in your glasses came from one man, the brother of Iris
      Hask.
    art: art/cards/60.svg
    points: 7
  62:
    name: Plant genome
    text: >-
      Proof that a geranium, treated kindly, makes a little Rainbow every spring and can spare it.
    art: art/cards/62.svg
    points: 7
  93:
    name: Notes on the sequencer
    text: >-
      The sequencer on F reads hair, blood and leaf. It runs only with the reactor at full power.
    art: art/cards/93.svg
    table: true

entries:
  601:
    - if: {in_stack: 93}
      then: >-
        The sequencer has three slots, marked with a hair, a drop and a leaf. Its one amber light
        means “Not enough power. Reactor must be at 100%.” It is worth remembering, for when it is.
      else: Hair, blood and leaf, and still not enough power for any of them.
    - take: 93
    - if: {actor: john}
      say: >-
        “I sold one of these to a man in Antwerp,” says John. “It’s the printouts that fetch the
        money. We want a hairbrush, and I’d try the washroom on C. A bag of blood off that chair on
        G. And a pot plant, which directors keep on top floors. Get them first, and come back when
        the lights are bright.”

  14+601, 32+601, 45+601, 61+601, 76+601, 85+601: >-
    The slot takes an interest, hums, and runs out of breath. Keep the sample, and come back when
    the reactor is at full power.
  42+601: >-
    It would be like starting a ship with a torch battery. The cell is for the mixing table on G.
    This needs the reactor.

  661:
    - if: first
      then: >-
        The sequencer is awake, and its drum is spinning with a sound like a held breath. Three
        slots stand open, for hair, for blood and for leaf. Use a sample on it.
      else: The drum spins. Hair, blood or leaf?
    - take: 93

  32+661:
    - if: {in_stack: 60}
      then:
        - “Corvin Hask,” prints the machine. “Co-founder. Brother of Iris Hask. Dismissed.” Then it
          asks whether you meant to submit the same man twice. A second hair has fallen in, from the
          hinge of your glasses, where it was caught when Ovin packed them.
        - “That’s not a story any more,” says John. “That’s evidence. That’s got a price.”
        - take: 60
      else: He is still her brother.

  45+661, 85+661:
    - if: {in_stack: 55}
      then:
        - The machine sips, and does not trouble to finish. “Known donor. High yield. Reserved three
          weeks ago, by O.” There are three more reservations under the same reference.
        - Three weeks ago you had not yet heard of the job. You had only had that free medical, all
          four of you, at the clinic in town.
        - take: 55
      else: You are still reserved.

  61+661, 76+661:
    - if: {in_stack: 62}
      then:
        - It takes one leaf and thinks for a long time. The geranium makes Rainbow by itself, a drop
          each spring, and can spare it. The note on the file is eleven years old. “Forty acres of
          these would supply a hospital. I.H.” Below it, in another hand, “Too slow. C.”
        - take: 62
      else: The plant has given enough leaves to science.

  14+661: >-
    “Cotton,” prints the machine. “Bleach. Deceased.” If it is blood that you want read, it takes a
    whole bag, from the chair on G.
  19+661, 70+661: One white hair goes in. “Donor 2. Cat, ginger.” She washes a paw.
  56+661: “It’s had enough of me,” says Noor.

  602:
    - if: first
      then: >-
        Under the lamp, the clean bench turns out to be covered in fingerprints and old spills.
        Someone has tested a pen here, in ink that shows only in this light. “Wen, Wen, Wen.” Any
        paper that looks blank would be worth holding under it.
      else: The lamp buzzes, ready for anything that looks blank.

  34+602:
    - if: first
      then:
        - Handwriting swims up out of the paper. “Add 60 to the number that I taped on the safe.”
          And under that, smaller, “If you are reading this and I did not give it to you, please
          feed the cat.”
        - picture: art/close-ups/page.svg
          caption: The page glows under the lamp. It says to add 60.
      else: The page says it again. “Add 60 to the number that I taped on the safe.”
  39+602: >-
    The acid glows like a traffic light, which according to the chart on the wall means that it is
    pure. The mixing table on G will turn it into stabiliser.
  23+602, 27+602, 41+602: Only thumbprints. What this one has to say, it says in ordinary ink.
  19+602, 70+602: Under the lamp, faint as a watermark, she has stripes.
  58+602: >-
    The ampoule throws six colours across the ceiling. It is the loveliest thing that you have ever
    stolen, and you put it away quickly.

  603:
    - if: {in_stack: 42}
      then:
        - The heavy yellow thing is a power cell, labelled “Mixing table, floor G. For tape
          playback.” The memo beneath it says that the trial results and the investors’ names are on
          a server on L, and that a virus on Gerald’s computer would open it.
        - “They’ve written it down,” says Alva. “They’ve written down how to rob them, and
          circulated it.”
        - take: [41, 42]
      else: A microscope, with a slide of something that has no colour left in it.

hints:
  601, 661, 93:
    - if: {not: {in_play: 74}}
      say: >-
        The sequencer needs the reactor at full power, which must wait for chapter 3. Collect
        samples until then.
    - It reads hair, blood and leaf, and each is worth points.
    - Once it shows 661, use on it the hairbrush (from 314), the blood bag (from the chair on G) and
      the geranium (from 902).
    - if: {showing: J, in_stack: 61}
      say: The geranium was sealed away when the barrier opened, so its points are lost.
    - if: {showing: Q, in_stack: 45}
      say: The chair burnt out before it drew any blood, so those points are lost.
  603:
    - Explore the workbench for a memo and a power cell. You need the cell.
  42:
    - The label names a floor and a piece of furniture.
    - Use the power cell on the mixing table on G (704). You keep it, and can do so again.
  55, 62:
    - This printout is worth points. Keep it.
  60:
    - This printout is worth points. The founder (906) has something to say about it.
