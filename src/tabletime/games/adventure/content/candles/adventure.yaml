# Nine Hundred Candles. Every file in this folder is a spoiler.
#
# It is a first game: the cookery book explains each control when the story first needs it. Each
# cave has a file of its own, with the cards first met there, its entries and its hints.

format: tabletime-adventure/1
title: Nine Hundred Candles
blurb: >-
  The dragon is nine hundred today, and thinks that nobody knows. Bake her a cake without waking
  her. A short first adventure that teaches you how to play.
minutes: 15
start: A
intro: intro

chapters:
  - {title: Bake a cake, points: 5}
  - {title: Spring the surprise, points: 10}

alarm: {limit: 4, entry: one-eye, penalty: 4}

bands:
  0: It is the thought that counts
  12: Many happy returns
  21: A birthday for the tapestry
  30: The best in nine hundred years

colors: {gold: "#ffc857", violet: "#c79bf2", green: "#6fd6b0"}

words:
  level: cave
  elevator: bucket
  alarm: racket
  major_alarm: rude awakening
  nothing: “That is not in any recipe of mine,” says the Book. Nothing comes of it.

elevators:
  bucket: {name: Well bucket, stops: [A, B, C]}

# Each habit has a symbol of its own, so any team has somebody who can do each job quietly.
characters:
  odo:
    name: Sir Odo
    role: Knight, retired
    text: Came to slay the dragon. She had just made a pot of tea.
    art: art/characters/odo.svg
    cards: [30]
  wren:
    name: Wren
    role: Hedge witch
    text: Can cure anything but her own hay fever.
    art: art/characters/wren.svg
    cards: [31]
  mungo:
    name: Mungo
    role: Troll
    text: Gave up his bridge because he hated asking for money.
    art: art/characters/mungo.svg
    cards: [32]
  pip:
    name: Pip
    role: Goblin
    text: Broke in to rob the hoard, and stayed to put it in order.
    art: art/characters/pip.svg
    cards: [33]

symbols:
  echo: {name: Echo, art: art/symbols/echo.svg}
  dust: {name: Dust, art: art/symbols/dust.svg}
  low: {name: Low roof, art: art/symbols/low.svg}
  shiny: {name: Shiny, art: art/symbols/shiny.svg}

cards:
  30: {name: Clanks, text: Wherever there is an echo., art: art/cards/30.svg, bound: true, symbol: echo}
  31: {name: Sneezes, text: Wherever there is dust., art: art/cards/31.svg, bound: true, symbol: dust}
  32: {name: Bumps, text: Wherever the roof is low., art: art/cards/32.svg, bound: true, symbol: low}
  33: {name: Squeals, text: At anything shiny., art: art/cards/33.svg, bound: true, symbol: shiny}
  M1:
    name: The recipe
    text: Find a bowl and an egg, combine them, and put the batter in the oven.
    art: art/cards/M1.svg
    table: true
  M2:
    name: The plan
    text: Put a candle in the cake, set it before the dragon, and find a way to light it.
    art: art/cards/M2.svg
    table: true

entries:
  intro:
    - picture: art/mountain.svg
      caption: >-
        A mountain before dawn, with one lit window near the top. Rings of smoke drift out of a
        cave at its foot.
    - Marigold the dragon is nine hundred years old today. She has told nobody, and has gone to
      bed early so as not to mind. But you are her lodgers, and you have all been reading the
      calendar.
    - So here you are in her kitchen, at five in the morning, in your socks. None of you can bake.
      Luckily the cookery book was enchanted long ago, and has been giving orders ever since.
    - “One thing each, and take turns,” whispers the Book. “Start by exploring. Anything with a
      number on it will do.”
    - take: M1

  one-eye:
    - if: first
      then: >-
        The snoring stops. Far down in the mountain, an eye as big as a cartwheel opens. “Is
        somebody,” says Marigold, “being thoughtful?” You all make a noise like the wind. After a
        long minute, the snoring starts again.
      else: >-
        The eye opens again. “What a lot of wind we are having,” says Marigold, and tactfully goes
        back to sleep.

hints:
  M1:
    - All that you need is in the kitchen. Explore each number.
    - Make batter from the bowl (101) and the egg (102), and use it on the oven (103).
  M2:
    - The Book has said what it wants next. The journal keeps every word.
    - The candle is in the strongbox (202). Once you have it, the cake (103) is done.
    - Combine them, use the result on the dragon's nose (301), and tickle her with the quill (204).
  30, 31, 32, 33:
    - This is a habit. It cannot be handed over or cured.
    - Acting at a place with the same symbol adds 1 to the racket. Leave that place to a friend.
