format: tabletime-scenario/1
id: go-between
title: The Go-Between
board: paris
poster: Dance Hall
story: >-
  The Baroness and her Chauffeur cannot be seen whispering. Yet he knows where to bring the car at
  midnight. Somebody took a note from her, and later passed it on.
rule: >-
  Exactly one other character was alone with the Baroness at some Time, and alone with the Chauffeur
  at a later one.
question: Who carried the note, and when were they first alone with the Baroness?
ending: "{character} took the note at Time {time}, and delivered it."
roles:
  sender: {character: Baroness}
  lover: {character: Chauffeur}
define:
  aside(c, b, t): c != sender and c != lover and together(b, c, t) and crowd(b, t) == 2
  takes(c, t):
    is: t < last and aside(c, sender, t)
    title: Alone with the Baroness
    says: "{c} was alone with {sender} at Time {t}"
    denies: "{c} was not alone with {sender} at Time {t}"
  gives(c, t):
    is: t > 1 and aside(c, lover, t)
    title: Alone with the Chauffeur
    says: "{c} was alone with {lover} at Time {t}"
    denies: "{c} was not alone with {lover} at Time {t}"
  delivers(c, t):
    is: gives(c, t) and any(takes(c, u) for u in times if u < t)
    moment: "{c} slips the note to {lover}."
  courier(c):
    is: any(delivers(c, t) for t in times)
    title: Suspects
    says: "{c} carried the note"
    denies: "{c} did not carry the note"
    because: the note goes from a moment alone with {sender} to a later one with {lover}
holds:
  - is: count(courier(c) for c in characters) == 1
    because: exactly one character carried the note
answer:
  character: {label: The go-between, one: characters, where: courier(it)}
  time:
    label: Took the note
    one: times
    where: >-
      any(courier(c) and takes(c, it) and not any(takes(c, u) for u in times if u < it)
      for c in characters)
levels:
  - {given: 10, par: [3, 4]}
  - {given: 8, par: [5, 6]}
  - {given: 6, par: [7, 9]}
  - {given: 3, par: [9, 11]}
  - {given: 0, par: [11, 14]}
