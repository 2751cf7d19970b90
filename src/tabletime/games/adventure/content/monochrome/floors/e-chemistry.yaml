levels:
  E:
    name: Chemistry
    text: >-
      The room is lit lime green by an open tank, which is quietly eating the spoon that someone
      left in it. A wall display shows the week’s results. Beyond the shelves of glassware, a lamp
      has been left burning over a notebook, as if its owner had been called away in the middle of a
      word.
    height: 4
    color: green
    art: art/levels/E.svg
    parts:
      flask: {in_stack: 38}
      bottle: {in_stack: [37, 40]}
      torn-page: {read: 502}
      chart, display-glow: {in_stack: 74}
      burnt-out-chart: {in_play: 74}
    locations:
      501: {name: Acid tank, symbol: motion, x: 165, y: 432}
      502: {name: Notebook, symbol: camera, x: 400, y: 448}
      503: {name: Display, symbol: network, x: 400, y: 246}
      504: {name: Glassware, symbol: sound, x: 668, y: 300}

cards:
  34:
    name: Blank page
    text: Headed “Safe” and otherwise empty. At an angle, there is a faint violet shine.
    art: art/cards/34.svg
  36:
    name: Acid burn
    text: It needs rinsing with plenty of water.
    art: art/cards/36.svg
    bound: true
    points: -2
  78:
    name: Pain
    text: It will go when the acid burn does.
    art: art/cards/78.svg
    bound: true
    points: -2
  37:
    name: Empty bottle
    text: Plastic, and only good for water. There is a tap in the lobby closet.
    art: art/cards/37.svg
  38:
    name: Flask
    text: Thick glass, proof against any acid.
    art: art/cards/38.svg
  39:
    name: Acid sample
    text: Still fizzing. The mixing table on G could make something of it.
    art: art/cards/39.svg
  40:
    name: Bottle of water
    text: Good for burns and thirst. Very bad for electrics.
    art: art/cards/40.svg

entries:
  501:
    - if: first
      then: >-
        “STABILISER BASE,” says the tank. “Carry to G in GLASS.” On the bottom lies something round
        and golden, just within an arm’s length. The spoon, you notice, now ends at the waterline.
      else: >-
        The tank fizzes. A glass flask would hold a sample. The golden thing is still on the bottom.
    - choose:
        - option: Snatch the golden thing
          if: {in_stack: 36}
          warning: It is acid. The burn will cost points unless you find a way to treat it.
          goto: 935
        - option: Keep your hands dry

  935:
    - “Don’t,” says everybody. {actor} is very quick, and it makes no difference. The golden thing
      is the tank’s plug, and is chained to the tank. The sleeve is gone to the elbow, and the hand
      needs a bottle of water poured over it, soon.
    - take: [36, 78]

  38+501:
    - You dip the flask with the tongs provided. It comes up full, green and muttering.
    - box: 38
    - take: 39
  37+501: >-
    One drop lands on the plastic, and keeps going for a worrying distance. You snatch the bottle
    back. This needs glass.
  40+501: Even Ramon remembers from school that you do not add water to acid.
  19+501, 70+501: The cat looks at you. You were only showing her.
  22+501: “It’s eighteen carat,” says John. “You can take my word.”
  34+501: That would certainly make it blanker. Try light.

  36+40:
    - You pour the whole bottle over the hand. It stops smoking, then it stops hurting, and then it
      is just a very clean hand.
    - box: [36, 78]
    - restack: 40
    - take: 37
  40+78: The pain is only the messenger. Pour the water on the acid burn.
  14+36: Dabbing only spreads it. The burn needs water, and plenty.

  502:
    - if: first
      then:
        - Dr Wen’s notebook. “Attempt 212 to make Rainbow from chemicals. Failed. It cannot be made,
          only taken. Have told the board that I will go to the police on Monday.” That is the last
          entry.
      else: The notebook ends on a Friday.
    - if: {in_stack: 34}
      then:
        - The next page is headed “Safe”, and is blank. The pen in the spine is labelled UV. You
          tear the page out.
        - take: 34
  27+502: >-
    Same handwriting. The other half of the combination is on the page headed “Safe”, in ink that
    needs an ultraviolet lamp.
  27+34: >-
    Two halves of one sum, and you can read only one of them. The page needs ultraviolet light. Try
    the genetics lab on F.

  503:
    - if: first
      then:
        - Nine test samples, nine bars. Eight are marked “synthetic”, and lie along the bottom like
          dead flies. The ninth goes off the top of the chart in six colours, and is marked “donor”.
        - A ticker runs underneath. “Stabiliser and antidote to be mixed on G only. Finished doses
          to the cold store on H.” John says that a buyer would want all three.
      else: >-
        Eight synthetic samples, all failures, and one from a donor. Stabiliser and antidote are
        mixed on G, and finished doses are kept on H.
  563: The display has burnt out, leaving the ghost of one tall bar on the glass.

  504:
    - if: first
      then: >-
        Hundreds of vessels, all ready to ring like bells. You lift out a thick glass flask and,
        from behind it, somebody’s plastic water bottle.
      else: The rest is too thin, too large or too firmly attached to something purple.
    - take: 38
    - if: {not: {in_play: 40}}
      take: 37

hints:
  501, 38:
    - Do not reach in. The label says how to carry it.
    - Use the flask from the glassware (504) on the tank (501).
  39, 26:
    - The label says where this is mixed.
    - The mixing table on G mixes only while it is not playing tapes. If it shows 757, explore it to
      switch it back.
    - Use this on the mixing table (704). What comes out is worth points.
  502:
    - Explore the notebook for a page that looks blank. It is half of the combination of the safe on
      C.
  34, 602:
    - Dr Wen’s pen was labelled UV.
    - Use the blank page from the notebook on E (502) on the UV lamp on F (602).
    - It says to add 60 to the 27 on the safe’s note. The combination is 87.
  503:
    - The display only tells you about the samples.
  563:
    - The overload killed the display. You have lost nothing by it.
  504:
    - Explore the glassware for a flask and a bottle.
  36, 78:
    - Acid has to be washed off.
    - Fill the bottle (from 504) at the lobby closet (107), and combine the water with the acid
      burn. That ends the pain too.
  37:
    - You have passed a tap.
    - Use the bottle on the cleaner’s closet (107) in the lobby. You can refill it as often as you
      like.
  40:
    - Water is kind to people and unkind to machines.
    - It rinses an acid burn, and the prisoner on H would be glad of it.
    - If someone is caught in the chair on G, use the water on the chair, or combine it with their
      Detained card.
