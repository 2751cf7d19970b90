mode: heist

cards:
  61: {text: "Donor 1, grey to the stalk but not quite dead. It has not been fed for a long time."}
  76: {text: "Scarlet, and rather pleased with itself."}
  63: {text: "A demolition charge, lately a bookend. “One to each pink floor.”"}
  64: {text: The other bookend. “One to each pink floor.”}
  98:
    name: Iris’s lampshade
    text: >-
      The tower’s thirteen stripes as she sees them, glued into a ring. Round from the join: slate,
      slate, silver, chalk, chalk, chalk, silver, charcoal, charcoal, charcoal, slate, slate, slate.
      On the second band she has drawn a tiny armchair, marked “Me”. Inside the rim: “Core.
      Charcoal, silver, chalk, slate, silver.”
    art: art/heist/lampshade.svg

codes:
  906:
    prompt: Name Ovin
    text: “All three together, please. I shan’t tell you which you have wrong.”
    if: {flag: tape-heard, chapter: 2}
    controls:
      - question: Who is he?
        values:
          - Carl Hoyle
          - Conrad Hume
          - Dr Lomax
          - Gerald
          - Iris’s brother
          - Kevin
          - Sir Clive Harbottle
      - question: What does he get if you never come out?
        values: [A finder’s fee, A ransom, A reward from the police, His job back, Nothing, The insurance]
      - question: Where is he tonight?
        values: [Abroad, At home in bed, In a car, In the basement, In the gatehouse, On the top floor]
    answers:
      Iris’s brother; A finder’s fee; In a car: ovin-named
    wrong: ovin-missed
    clues: [906, 314, 154, 152, 101, 840, 401]

remove:
  entries: [31+901, 18+901]

entries:
  901:
    - The beams are a hand’s width apart, and there is no switch on either side, only a small dark
      eye like the one on a television. This was built to keep someone in.
    - if: {in_stack: 61}
      say: “Do pick up my geranium,” calls a dry voice from the dark. “Nobody else will.”
    - choose:
        - option: Limber up and slip between the beams
          goto: 166
        - option: Stay on this side

  906:
    - if: {in_stack: 63}
      then:
        - “I was born without colour vision,” she says. “Hence the name. I found a drop of something
          in a geranium, and I’m told that it’s very pretty. Then the board explained that I was
          tired, and showed me a great many forms with my name on. I have been very careful since.”
        - “They had the geranium too, poor old girl. Red, I’m told. She was still in flower when Mr
          Sato had faded, for I sent him a cutting. The nurse says that she was quite grey before
          the last burglars came.”
        - “Take my bookends. The builders left them, in case the place ever had to come down. I’d
          have done it myself, but they go on the pink floors.”
        - take: [63, 64]
      else: >-
        She has never seen a colour. Her red geranium outlasted Mr Sato, and was grey before the
        last burglars came. She is happy to go through it again.
    - if: {chapter: 2}
      then:
        - if: {flag: tape-heard}
          then: “Well? Who is he, what does he get, and where is he?”
          else: >-
            “The formula is in the core, and I can let you down there. But they say that I ordered
            the trials on people, and I have begun to wonder. They taped the first one. Let me hear
            it.”
      else: “Reactor first, then the core. I have my coat ready, in case.”

  48+906:
    - She listens with her hands flat on the rug. At “I do her signature rather well”, she nods, as
      at a wrong note that she had been expecting.
    - “So it wasn’t I. Thank you. And that is the man who hired you? I have an idea, and I should
      very much like to be wrong, so I shan’t say it. You say it. Tell me who he is, what he gets if
      you never come out, and where he is tonight. If it hangs together, I will let you down to the
      reactor.”
    - box: 48
    - set: tape-heard
    - “Take your time. They put everything that they are ashamed of in the basement.”
  ovin-missed:
    - She tries it over, like a key in the wrong door. “No. Some of that may be so, but not all.”
    - if: first
      then: “Somebody left his teeth in a washroom,” says Chiu. “Start with who he can’t be.”
      else: >-
        “We’ve heard him talk tonight,” says Alva, “and it wasn’t only him that we heard. And the
        last two have a folder.”
  ovin-named:
    - “Yes,” she says. “I threw him out for suggesting it, and it seems that he had already begun.
      Corvin. He couldn’t say it until he was five, you know. He used to say Ovin. And now he sits
      in the rain, selling burglars by the head.”
    - She pulls a wire out of the standard lamp and touches it to her watch. Far below, something
      very large unlocks. “The freight elevator will go to the reactor now. I shall look out the
      settings, and fax them down. For the core you will need my lampshade.”
    - picture: art/heist/grey-plan.svg
      caption: A plan of the tower in four greys, bent into a ring. The card describes every band.
    - The glasses click. “I did say there was no need,” says Ovin. “No hard feelings.” You hear him
      take the cap off a pen.
    - if: {in_stack: 35}
      say: “You will want the freight key,” Iris adds. “The one from the safe on C.”
    - if: {in_stack: 63}
      say: “And have a word with me before you go. You ought to know who you are dealing with.”
    - box: M2
    - end_chapter: 2
    - take: [M3, 98]
    - swap: N

  32+906: >-
    She runs her thumb over the initials. “I have been surrounded by C.H.s all my life. It made the
    towels very difficult.”
  47+906: >-
    She reads it an inch from her glasses. “Nine. I was told that there were two, and that they were
    very well paid.”
  57+906, 65+906, 66+906: >-
    “One half to each founder, so that neither could open the vault alone. We thought that was what
    trust meant.”
  63+906, 64+906: “Not here, dear. The pink floors. I am told that one can tell by looking.”
  98+906: “It is perfectly clear to me. You have only to remember what you have walked past.”
  63+K, 63+L, 63+M, 64+K, 64+L, 64+M: The stripe on these walls is yellow.

hints:
  906:
    - if: {not: {flag: tape-heard}}
      say: Hear her out, and remember it. Then use the trial recording from G (757) on her.
    - if: {flag: tape-heard, chapter: 2}
      say: >-
        For who, see the washroom (314), the directory (101), and the crate and photograph on K
        (154, 152). For what, the SUBJECTS drawer (703). For where, reread what you heard at the
        gate (102), and look out of the window (401).
    - if: {flag: tape-heard, chapter: 2}
      say: >-
        He is a C.H. with hair and teeth, who has been dismissed. He was paid for the last crew. And
        what squeaks, across and back, in the rain?
    - if: {flag: tape-heard, chapter: 2}
      say: He is Iris’s brother, he gets a finder’s fee, and he is in a car.
    - if: {chapter: 3}
      say: What she says of herself is a clue to 353, and what she says of her geranium to 972.
  63, 64:
    - You need these only if you want to bring the tower down. Two bands of the lampshade match the
      lobby’s stripe.
    - Use one at any location in the lobby, A, and the other at any location in the core, S.
    - With both in place, raise the pressure at the machine (972).
