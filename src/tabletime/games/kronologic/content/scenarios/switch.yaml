format: tabletime-scenario/1
id: switch
title: The Switched Cases
board: paris
poster: Staircase
story: >-
  Two guests came with violin cases, and each went home with the other's. One held a violin. They
  must have collided in a passage, hurrying in opposite directions.
rule: >-
  Exactly once, two characters swapped places from one Time to the next, and so passed each other
  on the way.
question: Which two collided, and by what Time?
ending: "{pair} collided on their way to Time {time}."
define:
  swap(a, b, t):
    is: >-
      t > 1 and any(at(a, t - 1, p) and at(b, t, p) for p in places)
      and any(at(b, t - 1, p) and at(a, t, p) for p in places)
    because: to collide, two must swap places
    moment: "{a} and {b} pick up the wrong cases."
  collides(c, t):
    is: any(swap(c, b, t) for b in characters if b != c)
    title: Who collided
    says: "{c} had a collision just before Time {t}"
    denies: "{c} had no collision just before Time {t}"
holds:
  - is: count(collides(c, t) for c in characters for t in times) == 2
    because: there was exactly one collision, between two characters
answer:
  pair:
    label: The two
    some: characters
    length: 2
    where: any(collides(it, t) for t in times)
  time:
    label: Just before
    one: times
    where: any(collides(c, it) for c in characters)
levels:
  - {given: 12, par: [4, 5]}
  - {given: 9, par: [5, 7]}
  - {given: 6, par: [7, 9]}
  - {given: 3, par: [9, 11]}
  - {given: 0, par: [11, 14]}
