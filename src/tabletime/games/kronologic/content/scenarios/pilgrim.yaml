format: tabletime-scenario/1
id: pilgrim
title: The Pilgrim
board: babylon
poster: Garden
story: >-
  An old faith survives in Babylon, with a rite that looks like a stroll. Its pilgrims greet the Sun,
  then the Moon, then the Wave. One of today's walkers was praying.
rule: >-
  Exactly one character saw the Sun, the Moon at the very next Time, and the Wave at some Time
  after that.
question: Who is the pilgrim, and at what Time did the Wave first complete the rite?
ending: "{character} is the pilgrim, and completed the rite at Time {time}."
roles:
  sun: {symbol: Sun}
  moon: {symbol: Moon}
  wave: {symbol: Wave}
define:
  begins(c, t):
    is: 1 < t < last and sees(c, t - 1, sun) and sees(c, t, moon)
    title: Sun, then Moon
    says: "{c} went from Sun to Moon at Time {t}"
    denies: "{c} did not go from Sun to Moon at Time {t}"
  ends(c, t): sees(c, t, wave) and any(begins(c, u) for u in times if u < t)
  completes(c, t):
    is: ends(c, t) and not any(ends(c, u) for u in times if u < t)
    moment: "{c} greets the Wave, and the rite is done."
  pilgrim(c):
    is: any(ends(c, t) for t in times)
    title: Suspects
    says: "{c} is the pilgrim"
    denies: "{c} is not the pilgrim"
    because: the pilgrim goes from Sun to Moon, and later sees the Wave
holds:
  - is: count(pilgrim(c) for c in characters) == 1
    because: there is exactly one pilgrim
answer:
  character: {label: The pilgrim, one: characters, where: pilgrim(it)}
  time:
    label: Completed
    one: times
    where: any(pilgrim(c) and completes(c, it) for c in characters)
levels:
  - {given: 10, par: [2, 3]}
  - {given: 6, par: [3, 4]}
  - {given: 4, par: [4, 6]}
  - {given: 2, par: [5, 7]}
  - {given: 0, par: [7, 9]}
