format: tabletime-scenario/1
id: poison
title: The Poisoned Glass
board: paris
poster: Foyer
published: true
story: >-
  As the curtain fell at the opera, so did the Detective, glass in hand. He will live, but he
  remembers nothing. A poisoner needs a moment without witnesses, and the evening offered only one.
rule: The Detective was alone with one other character exactly once.
question: Who poisoned the Detective, where, and when?
ending: "{character} poisoned {victim} {in place} at Time {time}."
roles:
  victim: {character: Detective}
define:
  alone_with(c, t):
    is: c != victim and together(c, victim, t) and crowd(victim, t) == 2
    title: Alone with the Detective
    says: "{c} was alone with {victim} at Time {t}"
    denies: "{c} was not alone with {victim} at Time {t}"
    because: being alone with {victim} means exactly two in the place
    moment: "{c} is alone with {victim}, and pours."
  poisoned(t): any(alone_with(c, t) for c in characters)
holds:
  - is: count(poisoned(t) for t in times) == 1
    because: "{victim} was alone with someone exactly once"
answer:
  character:
    label: Who
    one: characters
    where: any(alone_with(it, t) for t in times)
  place:
    label: Where
    one: places
    where: any(poisoned(t) and at(victim, t, it) for t in times)
  time:
    label: When
    one: times
    where: poisoned(it)
levels:
  - {given: 8, par: [4, 5]}
  - {given: 6, par: [5, 6]}
  - {given: 6, par: [7, 8]}
  - {given: 3, par: [8, 10]}
  - {given: 0, par: [10, 12]}
