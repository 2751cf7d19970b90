format: tabletime-scenario/1
id: night-round
title: The Night Round
board: babylon
poster: Market
story: >-
  The city's inspector goes about in plain clothes, and nobody has ever seen the badge. But the
  rules of the office are strict: every quarter, every night, and none of them twice.
rule: Exactly one character, the inspector, visited every place.
question: Who is the inspector, and where did the round begin and end?
ending: "{character} made the round, from {start} to {end}."
define:
  inspector(c):
    is: all(count(at(c, t, p) for t in times) == 1 for p in places)
    title: Suspects
    says: "{c} is the inspector"
    denies: "{c} is not the inspector"
    because: the inspector is the one who visits each place once
  inspects(c, t, p):
    is: inspector(c) and at(c, t, p)
    moment: "{c} inspects {p}."
holds:
  - is: count(inspector(c) for c in characters) == 1
    because: there is exactly one inspector
answer:
  character: {label: The inspector, one: characters, where: inspector(it)}
  start:
    label: Began
    one: places
    where: any(inspector(c) and at(c, 1, it) for c in characters)
  end:
    label: Ended
    one: places
    where: any(inspector(c) and at(c, last, it) for c in characters)
levels:
  - {given: 12, par: [3, 4]}
  - {given: 10, par: [4, 5]}
  - {given: 6, par: [5, 7]}
  - {given: 3, par: [6, 8]}
  - {given: 0, par: [7, 10]}
