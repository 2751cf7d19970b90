format: tabletime-scenario/1
id: prophet
title: The Prophet
board: babylon
poster: Market
story: >-
  A new creed is loose in the streets. Its prophet first spoke to the empty air, then to one listener,
  then to two. The council would like a word before it gets to three.
rule: >-
  Exactly once, a character was alone, with one other at the next Time, and with two others at the
  Time after that.
question: Who is the prophet, and when did they begin, alone?
ending: "{character} is the prophet, and began at Time {time}."
define:
  begins(c, t):
    is: t + 2 <= last and alone(c, t) and crowd(c, t + 1) == 2 and crowd(c, t + 2) == 3
    title: Who began to preach
    says: "{c} began to preach at Time {t}"
    denies: "{c} did not begin to preach at Time {t}"
    because: the prophet's head counts run one, two, three
  preaches(c, t):
    is: any(begins(c, u) for u in times if u <= t <= u + 2)
    moment: "{c} preaches."
holds:
  - is: count(begins(c, t) for c in characters for t in times) == 1
    because: it happened exactly once
answer:
  character:
    label: The prophet
    one: characters
    where: any(begins(it, t) for t in times)
  time:
    label: Began
    one: times
    where: any(begins(c, it) for c in characters)
levels:
  - {given: 12, par: [3, 4]}
  - {given: 10, par: [5, 6]}
  - {given: 6, par: [6, 8]}
  - {given: 3, par: [8, 10]}
  - {given: 0, par: [10, 13]}
