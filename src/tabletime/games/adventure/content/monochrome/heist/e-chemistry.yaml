mode: heist

cards:
  34: {text: "The next page of Dr Wen’s notebook. At an angle, it has a faint violet shine."}
  36: {text: The acid is still on the skin.}
  37: {text: Thin plastic.}
  38: {text: Thick glass.}
  39: {text: "Stabiliser base, unmixed and still fizzing."}
  40: {text: "A litre, very cold."}
  97:
    name: Sample rack
    text: Nine numbered tubes. To the naked eye, they are spotless.
    art: art/heist/rack.svg

entries:
  501:
    - “STABILISER BASE,” says the tank. On the bottom lies something round and golden, just within
      an arm’s length. The spoon, you notice, now ends at the waterline. The tank itself is glass,
      and quite unharmed.
    - choose:
        - option: Snatch the golden thing
          if: {in_stack: 36}
          warning: It is acid. The burn will cost points unless you find a way to treat it.
          goto: 935
        - option: Keep your hands dry
  935:
    - “Don’t,” says everybody. {actor} is very quick, and it makes no difference. The golden thing
      is the tank’s plug, and is chained to the tank. The sleeve is gone to the elbow.
    - take: [36, 78]

  502:
    - Dr Wen’s notebook. “Eight more attempts to make Rainbow from chemicals. Every one let me down.
      It cannot be made, only taken. Have told the board that I will go to the police on Monday.”
      That is the last entry that you can see.
    - if: {in_stack: 34}
      then:
        - The next page is blank, but dented with writing. You tear it out.
        - take: 34
  27+502, 27+34: It is the same hand, pressing just as hard.

  503:
    - The display charts nine samples. Number 1 was made on the 1st of the month, number 2 on the
      2nd, and so on.
    - picture: art/heist/chart.svg
      caption: >-
        How long each kept its colour before it went grey. Sample 1, three days. 2, eleven days. 3,
        three days. 4, six days. 5, four days. 6, eight days. 7, nine days. 8, three days. Sample 9
        is marked “donor”, and runs off the edge in six colours.

  504:
    - if: first
      then: >-
        Hundreds of vessels, all ready to ring like bells. You lift out a rack of samples, a thick
        glass flask and, from behind it, somebody’s plastic water bottle.
      else: The rest is too thin, too large or too firmly attached to something purple.
    - take: [97, 38]
    - if: {not: {in_play: 40}}
      take: 37

hints:
  501, 38:
    - Do not reach in. What is the one thing that the acid has not eaten?
    - Use the flask from the glassware (504) on the tank (501).
  39, 26:
    - This has to be mixed, and one floor has a table for it.
    - Use this on the mixing table on G while it is not playing tapes (704). What comes out is worth
      points.
  502:
    - Explore the notebook for a page that looks blank. It is a clue to the safe on C (316).
  503:
    - The chart is a clue to the safe on C (316).
  504:
    - Explore the glassware for a flask, a bottle and the sample rack.
