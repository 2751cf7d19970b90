# Monochrome Inc. Every file in this folder is a spoiler.
#
# crew.yaml has the characters and their handicaps, and endings.yaml the last choice. Each file in
# floors/ has one floor, its replacement, the cards first met there, its entries and its hints.
# The files in heist/ are read on top of these, in that mode only.

format: tabletime-adventure/1
title: Monochrome Inc.
blurb: >-
  One night, thirteen floors and a cure for everything. Steal the formula, and try not to wonder
  what became of the last crew who tried.
author: Tabletime, after the game by Matthew Dunstan, Phil Walker-Harding and Michael Sieber-Baskal
minutes: 150
start: A
intro: intro

modes:
  story: {name: Story, text: "The crew talks you through it, and the night is the point."}
  heist:
    name: Heist
    text: The same night with twelve locks to work out, and nobody to tell you how.
    minutes: 210
    recommended: true

chapters:
  - {title: Get clearance, points: 15}
  - {title: Find the truth, points: 15}
  - {title: Take the formula, points: 15}

alarm: {limit: 5, entry: 999, penalty: 5}

bands:
  0: You got out
  51: Job done
  76: Very good work
  101: Excellent work
  126: A perfect night

colors: {pink: "#ff6fae", blue: "#4fa8ff", green: "#4fdc8f", yellow: "#ffd23f"}

words:
  level: floor
  nothing: You try it one way, then the other way up. Nothing comes of it.

symbols:
  camera: {name: Camera, art: art/symbols/camera.svg}
  motion: {name: Motion, art: art/symbols/motion.svg}
  network: {name: Network, art: art/symbols/network.svg}
  sound: {name: Sound, art: art/symbols/sound.svg}

elevators:
  F1: {name: Staff elevator, stops: [A, B, C, D], open: true}
  F2: {name: Research elevator, stops: [A, E, F, G, H, I]}
  F3: {name: Freight elevator, stops: [A, K, L, {level: M, if: {from_chapter: 3}}]}
  F4: {name: Core elevator, stops: [M, S]}

cards:
  M1:
    name: Get clearance
    text: Find an ID that opens the gate in the lobby, and keep the alarm low.
    art: art/missions/M1.svg
    table: true
  M2:
    name: Find the truth
    text: >-
      Take proof of how Rainbow is made to the top floor, and pocket any other evidence on the way.
    art: art/missions/M2.svg
    table: true
  M3:
    name: Take the formula
    text: Bring the reactor on M to full power, then take the formula from the core on S.
    art: art/missions/M3.svg
    table: true

entries:
  intro:
    - picture: art/tower.svg
      caption: >-
        A grey tower in the mountains, at night, in rain. Four figures have left a van, and a white
        cat waits by the door.
    - The client calls himself Ovin. You have never seen his face. He sent four staff passes, four
      pairs of glasses that let each of you see and hear what the others do, and a recording of a
      soft voice with a click in its jaw.
    - “Monochrome has a drug called Rainbow. It closes a wound while you watch. I want the formula,
      and I want nobody to know you called. I did send two people before you, a man and a woman. I
      expect they lost interest.”
    - He found you three weeks ago, just after a clinic in town gave each of you a free medical. It
      has been a lucky month.
    - “Nobody loses interest in that much money,” said John, who had counted it. “And anything else
      we pick up in there is ours. Samples, records, loose watches. It all adds up.”
    - Now it is ten past one, and raining. Whoever stays in the van will watch through the glasses
      and offer opinions. The side door takes your passes. As it closes, a white cat threads between
      your ankles and is gone up a service duct.
    - take: M1

  999:
    - if: first
      then: >-
        Every light in the tower comes on. A patrol drives up from the gatehouse, and you spend
        twenty minutes folded into whatever is nearest, learning the smell of it. Boots come, stand
        a yard away, and discuss football. At last somebody blames the cat and resets the system.
      else: >-
        The lights again, and the boots. This time nobody mentions football. They open every second
        door, and you are behind the others. The system is reset by someone who takes care to write
        down the time.
    - if: {in_play: 43}
      say: >-
        The reset cuts the power to the chair on G for one second. The clamps spring open, and one
        second is enough.
    - restack: 43

hints:
  M1:
    - Somebody on floors B to D has a better pass than yours.
    - The surgeon on D has it, and the air that he breathes comes from B.
    - Combine the hose (from 202) with the anaesthetic (from 404), and use the rig on the duct
      (204). Take the ID (412), and use it on the gate (102).
  M2:
    - Start with whoever lives on the top floor, and ask what she wants.
    - You need the remote from the high shelf on B, and a tape from G. The tape deck needs the power
      cell from F.
    - Use the cell on the mixing table (704), and play the tape (756). Use the remote on the barrier
      (901), and the recording on the founder (906).
  M3:
    - The way down is by the freight elevator in the lobby.
    - Its key is in the safe on C (316). Before you touch the reactor, finish with the computer on B
      and fetch the suit from H.
    - Turn the wheel on M (353), ride down to S, and explore the machine (972).
