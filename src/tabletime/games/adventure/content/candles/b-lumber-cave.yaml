# Teaches the racket, a choice, a code, a hidden spot and hints.

levels:
  B:
    name: Lumber cave
    text: |
      Nine centuries of things that might come in useful. The snoring is much louder here.

      “Mind the symbols,” breathes the Book. “Each of you has a bad habit, on a card. Act at a
      place with the same symbol and you add to the racket, which costs points. Let a friend go
      there instead.”
    height: 1
    color: violet
    art: art/caves/B.svg
    parts:
      quill: {in_stack: 19}
      lid-shut, lid-label, lid-straps: {not: {read: box-opens}}
      lid-open: {read: box-opens}
      honey: {in_stack: 18}
      heather: {boxed: 17}
      thimble: {in_stack: 20}
      eggshell: {boxed: 13}
    locations:
      201: {name: Tapestry, symbol: dust, x: 370, y: 268}
      202: {name: Strongbox, symbol: echo, x: 400, y: 412}
      203: {name: Beehive, symbol: low, x: 680, y: 325}
      204: {name: Diary, symbol: shiny, x: 125, y: 345}
      205: {name: Mousehole, hidden: A small gleam, x: 558, y: 378}

cards:
  15: {name: Candle, text: It will have to stand for all nine hundred., art: art/cards/15.svg}
  16: {name: Birthday cake, text: Only a dragon's flame will light it., art: art/cards/16.svg}
  18: {name: Honeycomb, text: It would make a plain cake shine., art: art/cards/18.svg}
  19: {name: Quill, text: Long and dreadfully tickly., art: art/cards/19.svg}
  20:
    name: Thimble
    text: The first treasure that Marigold ever had. It is tin.
    art: art/cards/20.svg
    points: 10
  21: {name: Honey glaze, text: The cake gleams., art: art/cards/21.svg, table: true, points: 5}

entries:
  201: >-
    A knight and a dragon, in wool, sharing a teapot. The border reads: “Sir Odo comes to slay me on
    my birthday, and stays.” Under it she has stitched one small cup for each birthday since. With
    the one that she added last night, for today, there are 42.

  202:
    - if: {read: box-opens}
      then: Nothing is left inside but tooth marks.
      else:
        - An iron box with three dials. The label says “CANDLES. To open, dial my age on the day
          that Odo came.”
        - if: {actor: odo}
          say: Sir Odo never asked. One doesn't.
        - if: first
          say: >-
            “She is 900 today, so it is only a matter of how long ago,” says the Book. “Type the
            code when you know it. And if you are ever stuck, ask for a hint. They are free, and I
            shall hardly sigh at all.”
        - ask_code: 202
  box-opens:
    - The lid lifts. There were nine hundred candles in here once, but Marigold gets peckish in the
      night. One is left.
    - take: 15
    - “Dragon tallow,” says the Book. “Only her own flame will light it.” A smell of cake comes
      drifting down the well. “And that is done. Places change, you know. Explore the oven again.”
  too-old: That is her age today. She was younger when Odo came.
  how-long: That is how many years he has stayed. How old was she when he arrived?
  wrong-way: “She has been getting older,” says the Book, “like most people. Take it away instead.”
  one-out: The lock very nearly clicks. There is one cup for each year since, no more and no less.
  box-holds: The dials spin, and the lid stays shut. Something in this cave must record that day.

  203:
    - if: {not: {in_stack: 18}}
      then: The bees are practising a hum for the party.
      else:
        - A straw hive, tucked under the lowest part of the roof, and dripping with honey. A guard
          bee folds four of her arms.
        - if: first
          say: “A choice,” says the Book. “Choosing is free. What comes of it may not be.”
        - choose:
            - option: Ask nicely
              then: >-
                The bee dances her terms. It is a long flight up to the kitchen window, and if
                somebody were to bring the flowers down here, honey might be discussed.
            - option: Just grab some
              then:
                - "{actor} gets the honey, and is then chased three times round the cave."
                - alarm: 2
                - take: 18
            - option: Back away
  17+203:
    - if: {in_stack: 18}
      then:
        - Breakfast in bed! The whole hive turns out, and eight bees lower a piece of their best
          comb into {actor}'s hand.
        - take: 18
      else: The bees accept your apology.
    - box: 17

  204:
    - Marigold's diary lies open beside a golden inkwell. It would be wrong to read it, so you read it quickly.
    - “900 tomorrow. Shall not make a fuss. Brushed my nose with the quill again, and sneezed fire
      all over Tuesday. Still no sign of my thimble, the first treasure I ever had. It rolled off
      along the floor in here. I would give the whole hoard for it.”
    - if: first
      then:
        - "{actor} borrows the quill."
        - take: 19
    - if: {not: {found: 205}}
      say: >-
        “Not everything has a number,” murmurs the Book. “Look hard at the picture, and touch
        whatever gleams. It costs no turn.”

  205:
    - if: {in_stack: 20}
      then: >-
        Behind a very small arch, a mouse is bathing the fourth of her eleven children in a tin
        thimble. She would be glad to part with it, she says, for it is a wretched, narrow thing.
        But then what would she use for a bath?
      else: Splashing, and very small singing.
  13+205:
    - The mouse walks all round the eggshell. It will take three children at a time. She rolls the
      thimble out to {actor} before you can change your minds.
    - box: 13
    - take: 20

  14+15:
    - "{actor} plants the candle. It leans the other way from the cake, so the whole is straight."
    - box: [14, 15]
    - take: 16
    - “Down to the bottom cave,” says the Book, “and set it right under her nose.”
  14+18, 16+18, 18+312:
    - The honey runs over the cake and down its sides, until it shines like the top of the hoard.
    - box: 18
    - take: 21

  15+205: The mouse has eaten enough candle to know that it is not a bath.
  17+205, 18+205, 19+205: “Very kind,” says the mouse, “but you can't bathe a child in it.”
  14+205, 16+205: Eleven small faces light up. You promise them the crumbs.
  20+205: The mouse would not have it back as a gift.
  13+203: The bees do not lend honey by the cup. They might trade it for flowers.
  14+203, 16+203: The bees agree that it wants honey, and wait for your offer.
  19+202: The lock has dials, and is not ticklish.
  19+204: You think of adding “Happy birthday”, but then she would know that you had read it.
  15+18: A sticky candle would be no improvement. Try the cake.

codes:
  202:
    prompt: Dial three digits
    if: {not: {read: box-opens}}
    answers: {858: box-opens, 900: too-old, 42: how-long, "042": how-long, 942: wrong-way, 857: one-out, 859: one-out}
    wrong: box-holds
    clues: [202, 201]

hints:
  201, 202:
    - The strongbox wants Marigold's age on the day that Sir Odo came. The tapestry shows that day.
    - She is 900 today, and the tapestry (201) counts 42 birthdays since.
    - Enter 858 at the strongbox (202).
  15:
    - It belongs on a cake, and yours is ready.
    - Explore the oven (103) again, and combine the cake with the candle.
  16:
    - It needs a dragon's flame. Which end does that come from?
    - Travel to the bottom cave, and use it on her nose (301).
  203:
    - Honey is worth points, and there is a quiet way to get it. Ask nicely.
    - Use the heather from the kitchen window (104) on the hive.
  18:
    - Something that you baked is rather plain.
    - Combine it with the cake, or use it on the cake once that is set down.
  204:
    - The diary tells you how to get a flame, and what she would like for a present.
    - Keep the quill for her nose. For the present, touch the gleam at the foot of the wall.
  19:
    - The diary says what happened when it touched her nose.
    - Set the birthday cake under her nose first, and then use the quill on the nose.
  205:
    - The mouse will swap the thimble for a better bath.
    - Use the eggshell, left over from the batter, on the mousehole.
  20: [It is the perfect present., Just keep it. You will give it to her when she wakes.]
