# Teaches exploring, handing over, card on card and card on place. Nothing here makes a racket.

levels:
  A:
    name: Kitchen
    text: The oven is warm, the hen is awake, and the floor hums gently with snoring.
    height: 2
    color: gold
    art: art/caves/A.svg
    parts:
      bowl: {in_stack: 10}
      heather: {in_stack: 17}
      dawn: {chapter: 2}
      oven-door: {boxed: 12, in_stack: 14}
      batter: {boxed: 12, not: {read: box-opens}}
      cake: {read: box-opens, in_stack: 14}
    locations:
      101: {name: Dresser, x: 125, y: 290}
      102: {name: Hen, x: 330, y: 410}
      103: {name: Oven, x: 630, y: 380}
      104: {name: Window, x: 375, y: 215}

cards:
  10: {name: Mixing bowl, text: "Flour, butter and sugar. It lacks only an egg.", art: art/cards/10.svg}
  11: {name: Egg, text: Still warm. Given under protest., art: art/cards/11.svg}
  12: {name: Batter, text: Ready for the oven. Stop tasting it., art: art/cards/12.svg}
  13: {name: Eggshell, text: "A neat half, quite watertight.", art: art/cards/13.svg}
  14: {name: Cake, text: It leans a little. It needs a candle., art: art/cards/14.svg}
  17: {name: Heather, text: In full flower and heavy with nectar., art: art/cards/17.svg}

entries:
  101:
    - if: first
      then:
        - "{actor} lifts down the big blue bowl, and tips in flour, butter and sugar until the Book
          says “When.”"
        - take: 10
        - if: {in_stack: 11}
          say: “That is a card, and you are holding it,” says the Book. “Now we want an egg.”
        - if: {in_play: 11, not: {holds: 11}}
          goto: hand-it-over
        - if: {holds: 11}
          goto: combine-them
      else: Eleven teacups, and one tea bucket marked MARIGOLD.

  102:
    - if: first
      then:
        - The hen is called Duchess. {actor} explains about the birthday. Duchess thinks it over,
          and rises by exactly the height of one egg.
        - take: 11
        - if: {in_stack: 10}
          say: “That is a card, and you are holding it,” says the Book. “Now we want a bowl.”
        - if: {in_play: 10, not: {holds: 10}}
          goto: hand-it-over
        - if: {holds: 10}
          goto: combine-them
      else: Duchess has given all that she intends to give.

  hand-it-over: >-
    “One of you has the bowl and another the egg,” sighs the Book. “Hand one over. It costs no turn,
    so long as you are in the same cave. Whoever has both can then combine them.”
  combine-them: “Bowl and egg in one pair of hands,” says the Book. “Combine the two cards.”

  10+11:
    - "{actor} cracks the egg, and beats the mixture as quietly as anything has ever been beaten."
    - box: [10, 11]
    - take: [12, 13]
    - “Keep the shell. Waste nothing,” says the Book. “Now, a card can be used on a place, too. I
      shall let you guess where batter goes.”

  103:
    - if: {chapter: 1}
      say: Marigold lit this oven with one breath, two centuries ago. It is hot, and it is empty.
    - if: {chapter: 2, not: {read: box-opens}}
      say: “A watched cake never rises,” says the Book. “Come back when you have found a candle.”
    - if: {read: box-opens, in_stack: 14}
      goto: baked
    - if: {not: {in_stack: 14}}
      say: The oven has done its part.
  baked:
    - "{actor} draws out a cake. It is golden, it smells like a holiday, and it leans only a little."
    - take: 14
    - “I have seen worse,” says the Book, and has to blow its flyleaf. “Put the candle in.”
  15+103:
    - The oven would only melt it. There is a better flame downstairs.
    - if: {in_stack: 14}
      goto: baked

  12+103:
    - In it goes. {actor} shuts the door with one fingertip.
    - box: [12, M1]
    - end_chapter: 1
    - take: M2
    - unlock: bucket
    - “While that bakes, we need candles,” says the Book. “They are in the lumber cave, one down.
      The stairs creak, so we shall travel by well bucket. Pick the cave, and hold on to me.”

  104:
    - if: first
      then:
        - The stars are going out over the valley. {actor} picks a bunch of heather from the window
          box. A bee, up early, watches it go with real regret.
        - take: 17
      else: The sky is a little pinker than it was.

  10+102: Duchess does not lay to order, or into crockery. Try exploring, and ask her properly.
  10+103: “Without an egg,” says the Book, “that is a recipe for a roof tile.”
  11+103: “We are not giving her a baked egg. It goes in the bowl.”
  11+102, 13+102: Duchess does not accept returns.
  17+102: Duchess eats one flower, to be polite.
  10+17, 12+17, 14+17, 16+17: “Heather is for bees,” says the Book. “What bees make is for cakes.”
  12+13, 13+14: “We have only just got it out.”
  14+103, 16+103: “Bake it twice and it is a biscuit.”

hints:
  101, 10:
    - A cake starts with a bowl, and the bowl needs an egg.
    - Explore the dresser (101) and the hen (102). Hand both cards to one of you, and combine them.
  102, 11:
    - The hen has something that the mixing bowl lacks.
    - Explore the hen (102) and the dresser (101). Hand both cards to one of you, and combine them.
  12: [Batter needs heat., Use the batter on the oven (103).]
  103:
    - An oven wants batter, and then it wants time.
    - if: {chapter: 1}
      say: Combine the bowl (from 101) with the egg (from 102), and use the batter here.
    - if: {chapter: 2}
      say: Open the strongbox (202), then explore the oven again.
  13:
    - To somebody very small, this is furniture.
    - Somebody very small lives in the lumber cave, at a place with no number.
    - Touch the gleam at the foot of the wall there, and use the eggshell on the mousehole (205).
  14: [What makes a cake a birthday cake?, Combine it with the candle.]
  104, 17:
    - Who was sorry to see the heather go?
    - Explore the window (104), and use the heather on the beehive (203) in the lumber cave.
