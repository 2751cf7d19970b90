format: tabletime-scenario/1
id: cat
title: The Opera Cat
board: paris
poster: Staircase
story: >-
  The house cat has the key to the safe on its collar. It ignores crowds, but it will trot after
  anyone who seems lonely, as far as the next room.
rule: >-
  The cat is on the Stage at Time 1. When just one character is in its place, it follows them to their
  next place, and otherwise it stays; it moved at least twice.
question: Where is the cat at the last Time, and who led it there?
ending: "{character} left the cat {in place}."
roles:
  basket: {place: Stage}
define:
  lonely(p, t): count(at(c, t, p) for c in characters) == 1
  leads(c, t):
    is: t < last and any(cat(t, p) and at(c, t, p) and lonely(p, t) for p in places)
    title: Whom the cat followed
    says: the cat followed {c} after Time {t}
    denies: the cat did not follow {c} after Time {t}
    because: the cat follows whoever is alone with it
    moment: The cat takes a liking to {c}.
  moves(t): any(leads(c, t) for c in characters)
  waits(t, p):
    is: cat(t - 1, p) and not moves(t - 1)
    because: the cat moves only when it follows someone
  arrives(t, p):
    is: any(leads(c, t - 1) and at(c, t, p) for c in characters)
    because: the cat goes where the one it follows goes
  cat(t, p):
    is: t == 1 and p == basket or t > 1 and (waits(t, p) or arrives(t, p))
    title: Where the cat was
    says: the cat was {in p} at Time {t}
    denies: the cat was not {in p} at Time {t}
holds:
  - is: count(moves(t) for t in times) >= 2
    because: the cat moved at least twice
answer:
  place: {label: Where, one: places, where: "cat(last, it)"}
  character:
    label: Who led it there
    one: characters
    where: any(leads(it, t) and not any(moves(u) for u in times if u > t) for t in times)
levels:
  - {given: 14, par: [4, 5]}
  - {given: 10, par: [5, 6]}
  - {given: 6, par: [6, 7]}
  - {given: 3, par: [7, 8]}
  - {given: 0, par: [8, 10]}
