# The four thieves. Each trips one kind of sensor, and one blunder apiece makes that twice as bad.

characters:
  chiu:
    name: Chiu
    role: Con artist
    text: >-
      Has been a countess, a coroner and, for one long weekend, a bishop. People tell her things.
      Cameras, unfortunately, remember her.
    art: art/characters/chiu.svg
    cards: [49]
  john:
    name: John
    role: Fence
    text: >-
      Can price anything from across a room, and knows what most machines are for because he has
      sold one. Built like a wardrobe, and about as easy to move quietly.
    art: art/characters/john.svg
    cards: [50]
  ramon:
    name: Ramon
    role: Burglar
    text: >-
      Says little, and most of it to locks. Wears a court’s ankle tag that greets every network it
      meets.
    art: art/characters/ramon.svg
    cards: [51]
  alva:
    name: Alva
    role: Hacker
    text: >-
      Has never met a computer that she could not get into, or had a thought that she did not say
      aloud.
    art: art/characters/alva.svg
    cards: [52]

cards:
  49:
    name: A known face
    text: Chiu is on file in eleven countries. Acting at a camera location raises the alarm by 1.
    art: art/cards/49.svg
    bound: true
    symbol: camera
  46:
    name: A fresh portrait
    text: Now they have Chiu from the front, in focus. Camera locations raise the alarm by 1 more.
    art: art/cards/46.svg
    bound: true
    symbol: camera
  50:
    name: A heavy tread
    text: Floors notice John. Acting at a motion location raises the alarm by 1.
    art: art/cards/50.svg
    bound: true
    symbol: motion
  20:
    name: A limp
    text: John now lurches as well. Motion locations raise the alarm by 1 more.
    art: art/cards/20.svg
    bound: true
    symbol: motion
  51:
    name: An ankle tag
    text: Ramon’s tag says hello to everything. Acting at a network location raises the alarm by 1.
    art: art/cards/51.svg
    bound: true
    symbol: network
  15:
    name: A flagged device
    text: The network is now looking for Ramon’s tag. Network locations raise the alarm by 1 more.
    art: art/cards/15.svg
    bound: true
    symbol: network
  52:
    name: A running commentary
    text: Alva thinks out loud. Acting at a sound location raises the alarm by 1.
    art: art/cards/52.svg
    bound: true
    symbol: sound
  16:
    name: A voiceprint
    text: The building knows Alva’s voice. Sound locations raise the alarm by 1 more.
    art: art/cards/16.svg
    bound: true
    symbol: sound

hints:
  46, 49:
    - Let someone else act at locations with the camera symbol.
    - Every camera in the tower reports to one box, a long way down.
    - In chapter 3, go to the camera hub (351) on M. Climb up while you hold the ladder, or use the
      open can on it.
  20, 50:
    - Let someone else act at locations with the motion symbol.
    - The motion sensors are wired to the security office on C. Wires can be cut.
    - Once the guard has gone, use the scalpel from D (403) on the sensor cables (311).
  15, 51:
    - Let someone else act at locations with the network symbol.
    - if: {not: {in_play: 74}}
      say: The network watch is only a program, and a computer on B runs it.
    - if: {not: {in_play: 74}}
      say: Enter 86 at the computer (201), and switch off the network watch.
    - if: {in_play: 74}
      say: >-
        The computer that ran the network watch died in the overload, so it can no longer be
        switched off. You can still finish.
  16, 52:
    - Let someone else act at locations with the sound symbol.
    - The microphones meet in a duct on K, below the lobby. It is too narrow for a person.
    - Put the collar from the store on L (253) on the cat, and use her on the duct (153).
  81, 82, 83, 84:
    - This records a kind of sensor that you have put out of action. There is nothing more to do
      with it.
