format: tabletime-scenario/1
id: offline-pairs
title: Offline Pairs
board: babylon
poster: Garden
story: >-
  The city's network knows who is near whom, and it reports six citizens who have gone dark, two by
  two. Partners take care never to be seen together. That care is what will give them away.
rule: "Every character avoids exactly one other: the two never share a place."
question: Which pairs never met?
ending: "These never met: {pairs}."
define:
  met(a, b):
    is: any(together(a, b, t) for t in times)
    title: Who met whom
    says: "{a} met {b}"
    denies: "{a} never met {b}"
  first_meet(a, b, t):
    is: together(a, b, t) and not any(together(a, b, u) for u in times if u < t)
    moment: "{a} meets {b}."
  avoids_one(a):
    is: count(not met(a, b) for b in characters) == 1
    because: there is exactly one whom {a} never meets
holds:
  - all(avoids_one(c) for c in characters)
answer:
  pairs:
    label: The offline pairs
    pairs: characters
    where: not met(it, other)
levels:
  - {given: 10, par: [4, 5], gold: 7, silver: 11}
  - {given: 7, par: [6, 8], gold: 11, silver: 18}
  - {given: 6, par: [8, 10], gold: 12, silver: 19}
  - {given: 3, par: [10, 13], gold: 19, silver: 30}
  - {given: 0, par: [13, 17], gold: 20, silver: 32}
