# The dragon, and the three endings. D is the same cave with the cake set down.

levels:
  C:
    name: Bedroom
    text: >-
      Marigold lies on her gold like a range of green hills, with a nightcap on the nearest peak.
      Each snore ends in a ring of smoke.
    height: 0
    color: green
    art: art/caves/C.svg
    parts:
      cake: {showing: D}
      glaze: {in_play: 21}
    locations:
      301: {name: Nose, x: 290, y: 365}
      302: {name: Hoard, symbol: shiny, x: 640, y: 425}
      303: {name: Gong, symbol: echo, x: 95, y: 235}
  D:
    replaces: C
    text: The smoke rings drift past the wick, one after another. Smoke is all that they are.
    keep: [302, 303]
    locations:
      311: {name: Nose, was: 301}
      312: {name: Cake, x: 66, y: 400}

entries:
  301: >-
    Two nostrils, each with a pilot light far down inside. They twitch at every speck that floats
    by. There is a clear patch of floor in front of them, about the size of a cake.
  311: The nostrils twitch. One good tickle would do it.
  302:
    - Eleven crowns, nine thousand goblets and a great deal of small change. At the very top is a
      tiny velvet cushion, with a thimble-shaped dent in it.
    - if: {actor: pip}
      say: Pip has counted it all twice, and it has never once made Marigold smile.
  303:
    - A bronze gong, taller than you are. The beater hangs beside it, at just the right height.
    - choose:
        - option: Leave it alone
          then: “I am proud of you,” says the Book.
        - option: Just a tiny tap
          warning: There is no such thing as a tiny tap. This will cost points.
          then: [BWONNNNNNG., alarm: 4]

  16+301:
    - "{actor} sets the cake down, a yard from nine hundred years of teeth, and tiptoes back."
    - box: 16
    - swap: D
  14+301: “Without a candle,” hisses the Book, “it is only a cake.”
  15+301: The candle would light, and so would your sleeve. Stand it in the cake first.
  19+301:
    - Marigold snuffles, and a thread of flame shoots across the floor. So that works. It would be
      more use with a candle standing there.
    - alarm: 1
  17+301, 17+311: She smiles in her sleep. It would take something more tickly to make her sneeze.
  18+301, 18+311: She licks her lips. It would be even better on the cake.
  20+301, 20+311, 20+302, 20+312: Keep hold of it. You will want to see her face.
  14+302, 16+302: It would slide off. Besides, the flame is at the other end of her.
  19+312: The cake is not ticklish.
  19+303: The quietest note ever played on a gong. It is oddly satisfying.

  19+311:
    - "{actor} holds the quill an inch from the left nostril. Everybody takes a breath."
    - choose:
        - option: Tickle
          warning: This ends the story, and the birthday could still be better. Honey? A present?
          warn_if: {any: [{in_stack: 20}, {in_stack: 21}]}
          goto: sneeze
        - option: Not yet
  sneeze:
    - “Ah,” says Marigold. “Aah.” The sneeze lights the candle, toasts the cake and takes the
      corners off the Book. Two great eyes open, and cross, and settle on one small flame.
    - “SURPRISE!” After a whole night of whispering, it feels wonderful.
    - if: {in_play: 20}
      end: thimble
    - end: surprise

  312:
    - The cake is ready, and the candle is not lit. She does look very comfortable.
    - choose:
        - option: Find a way to light it
          then: “Something to make her sneeze,” says the Book. “I believe it was in her diary.”
        - option: Let her sleep, and wait for morning
          warning: This ends the story, with the candle unlit.
          goto: wait-up
  wait-up:
    - You sit down against her warm side, only for a moment, to keep watch.
    - if: {in_play: 20}
      say: The last one awake puts the thimble by the cake, where she will see it first.
    - end: lie-in

endings:
  thimble:
    title: The first treasure
    text: >-
      Then she sees what else you have brought, and for a while says nothing. “I was four,” she
      says. “I guarded it all summer.” She balances it on the end of her nose. When the Book tells
      her to make a wish, she looks round at you all, and says that she can't think of one.
    art: art/endings/thimble.svg
  surprise:
    title: Surprise!
    text: >-
      “I said no fuss,” says Marigold, who had said nothing of the kind, and a tear puts a dent in
      the floor. She makes her wish, and blows. It takes the rest of the morning to put out the
      curtains, and everyone agrees that it was the best cake they ever scraped off a wall.
    art: art/endings/surprise.svg
  lie-in:
    title: The lie-in
    text: >-
      Marigold wakes at ten, to a crooked cake and a heap of floury lodgers, all snoring. She lights
      the candle herself, with the smallest breath she has. Then she spreads a wing over you, and
      lies there watching it burn, taking great care not to make a sound.
    art: art/endings/lie-in.svg

hints:
  301:
    - This is where the flame comes from, so this is where the cake should stand.
    - Combine the cake with the candle, and use the birthday cake here.
  311, 312:
    - Her diary (204) says what makes her sneeze fire.
    - Use the quill from the diary on her nose (311). Or explore the cake (312), for a quieter end.
  302:
    - Something is missing from the hoard. Her diary (204) says where she lost it.
    - Touch the gleam in the lumber cave, and use the eggshell on the mousehole (205).
  303: [You are trying not to wake her., It is a gong. Leave it alone.]
