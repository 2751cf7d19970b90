format: tabletime-scenario/1
id: ghost
title: The Shy Ghost
board: paris
poster: Foyer
story: >-
  The opera's real ghost is a timid old prompter who cannot bear company. He drifts from room to
  room like anyone else, and nobody has ever seen him. That is how you will find him.
rule: >-
  An unseen ghost moves like the characters, but is always in a place with nobody in it. All the
  routes that it could have taken end in one place.
question: Where is the ghost at the last Time?
ending: The ghost is {in place}.
define:
  empty(t, p):
    is: not any(at(c, t, p) for c in characters)
    because: the ghost keeps to empty places
  open(t, p):
    is: t == 1 or any(reach(t - 1, q) for q in places if adjacent(p, q))
    because: the ghost comes from an adjacent place
  reach(t, p):
    is: empty(t, p) and open(t, p)
    title: Where the ghost could get
    says: the ghost could get to {p} at Time {t}
    denies: the ghost could not get to {p} at Time {t}
  onward(t, p): t == last or any(drifts(t + 1, q) for q in places if adjacent(p, q))
  drifts(t, p):
    is: reach(t, p) and onward(t, p)
    moment: A cold draught stirs {in p}.
holds:
  - is: count(reach(last, p) for p in places) == 1
    because: the ghost's routes end in exactly one place
answer:
  place: {label: Where, one: places, where: "reach(last, it)"}
levels:
  - {given: 12, par: [3, 4]}
  - {given: 10, par: [4, 5]}
  - {given: 6, par: [5, 7]}
  - {given: 3, par: [7, 8]}
  - {given: 0, par: [8, 10]}
