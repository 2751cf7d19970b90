format: tabletime-scenario/1
id: outbreak
title: The Outbreak
board: babylon
poster: Incubator
story: >-
  A seed pod burst in the Botanist's hands this morning, and the spores cling to anyone who comes
  near. There is antidote enough for four. The doctors need to know who can do without.
rule: >-
  The Botanist carries spores from the start, and anyone who shares a place with a carrier carries
  them from then on. Exactly two characters never caught any.
question: Which two stayed healthy?
ending: "{healthy} stayed healthy."
roles:
  source: {character: Botanist}
define:
  carried(c, t): c == source or t > 1 and carrier(c, t - 1)
  catches(c, t):
    is: any(carried(b, t) and together(b, c, t) for b in characters if b != c)
    because: spores pass to all who share a carrier's place, and only to them
  carrier(c, t):
    is: carried(c, t) or catches(c, t)
    title: Who carried spores
    says: "{c} was a carrier after Time {t}"
    denies: "{c} was still healthy after Time {t}"
    because: a carrier stays one
  sneezes(c, t):
    is: catches(c, t) and not carried(c, t)
    moment: "{c} breathes in the spores."
holds:
  - is: count(not carrier(c, last) for c in characters) == 2
    because: exactly two stayed healthy
answer:
  healthy: {label: Stayed healthy, some: characters, length: 2, where: "not carrier(it, last)"}
levels:
  - {given: 10, par: [3, 4]}
  - {given: 8, par: [5, 7]}
  - {given: 6, par: [7, 9]}
  - {given: 3, par: [9, 11]}
  - {given: 0, par: [11, 14]}
