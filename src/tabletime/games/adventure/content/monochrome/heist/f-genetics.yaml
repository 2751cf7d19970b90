mode: heist

cards:
  41:
    text: >-
      “Trial results and investors are on the ledger server. Would Gerald please DELETE that virus
      instead of keeping it as a pet.”
  42: {text: "Heavy, yellow and fully charged, with a three-pronged plug."}

entries:
  601:
    - The sequencer has three slots, marked with a hair, a drop and a leaf. Its one amber light
      means “Not enough power. Reactor must be at 100%.”
    - take: 93
    - if: {actor: john}
      say: >-
        “I sold one of these to a man in Antwerp,” says John. “It’s the printouts that fetch the
        money.”
  42+601: It would be like starting a ship with a torch battery. This needs the reactor.
  32+661:
    - “Corvin Hask,” prints the machine. “Co-founder. Dismissed.” Then it asks whether you meant to
      submit the same man twice. A second hair has fallen in, from the hinge of your glasses, where
      it was caught when Ovin packed them.
    - “We knew that,” says Alva. “We said it,” says John. “This proves it. This has a price.”
    - box: 32
    - take: 60
  45+661, 85+661:
    - The machine drinks the lot. “Known donor. High yield. Reserved three weeks ago, by O.” There
      are three more reservations under the same reference.
    - Three weeks ago you had not yet heard of the job. You had only had that free medical, all four
      of you, at the clinic in town.
    - box: [45, 85]
    - take: 55

  602: >-
    Under the lamp, the clean bench turns out to be covered in fingerprints and old spills. So, you
    notice, are you.
  34+602:
    - Handwriting swims up out of the paper. “If you are reading this and I did not give it to you,
      please feed the cat. Wen.”
    - picture: art/heist/page.svg
      caption: >-
        The page has three thumbprints. An arch and a loop, both dull and greasy, lie on top of the
        writing. A whorl shines as brightly as the words do, where a thumb has smudged the wet ink.
  97+602:
    - Three people have had their hands on these, and none of them wore gloves.
    - picture: art/heist/prints.svg
      caption: >-
        Tube 1 has an arch. 2, a loop and a whorl. 3, an arch and a loop. 4, a loop. 5, a whorl. 6,
        an arch. 7, an arch and a whorl. 8, a whorl. 9, a loop.
  23+602, 27+602, 41+602: What this one has to say, it says in ordinary ink.

  603:
    - if: {in_stack: 42}
      then:
        - The heavy yellow thing is a power cell, borrowed from some other floor. You take it, and
          the memo that it was holding down.
        - take: [41, 42]
      else: A microscope, with a slide of something that has no colour left in it.
    - A circular is pinned above the bench. “Please stop sending forms up to Dr Hask. For two years
      she has refused to put more than her initials to anything, even a birthday card.”

hints:
  603:
    - Take the power cell. The circular will matter at the reactor (353).
  42:
    - Something on the next floor up has an empty socket.
    - Use the power cell on the mixing table on G (704). You keep it, and can do so again.
