format: tabletime-scenario/1
id: jewel
title: The Diva's Jewel
board: paris
poster: Dance Hall
published: true
story: >-
  The diva left her sapphire in the Dance Hall, and now the cushion is bare. The thief lost their
  nerve at once, and so has everyone since. The doors are locked: you may search one guest.
rule: >-
  Someone is the first to be alone in the Dance Hall, and takes the jewel. Later, a holder with just
  one companion passes it on.
question: Who holds the jewel at the end, and where?
ending: "{character} has the jewel, {in place}."
roles:
  showroom: {place: Dance Hall}
define:
  held(t): t >= 1 and any(holder(c, t) for c in characters)
  takes(c, t):
    is: not held(t - 1) and at(c, t, showroom) and count(at(b, t, showroom) for b in characters) == 1
    because: the jewel goes to whoever is first alone {in showroom}
    moment: "{c} takes the jewel."
  keeps(c, t):
    is: t > 1 and holder(c, t - 1) and crowd(c, t) != 2
    because: the jewel changes hands in a pair, and only then
  passes(b, c, t):
    is: t > 1 and holder(b, t - 1) and crowd(b, t) == 2 and together(b, c, t)
    because: a holder with just one companion passes the jewel on
    moment: "{b} slips the jewel to {c}."
  holder(c, t):
    is: takes(c, t) or keeps(c, t) or any(passes(b, c, t) for b in characters if b != c)
    title: Who held the jewel
    says: "{c} held the jewel after Time {t}"
    denies: "{c} did not hold the jewel after Time {t}"
holds:
  - is: held(last)
    because: the jewel was stolen
answer:
  character:
    label: Who has it
    one: characters
    where: holder(it, last)
  place:
    label: Where
    one: places
    where: any(holder(c, last) and at(c, last, it) for c in characters)
levels:
  - {given: 10, par: [5, 7]}
  - {given: 6, par: [7, 9]}
  - {given: 6, par: [9, 11]}
  - {given: 3, par: [10, 13]}
  - {given: 0, par: [12, 15]}
