format: tabletime-scenario/1
id: throne
title: The Empty Throne
board: babylon
poster: Palace
story: >-
  The throne of Babylon obeys whoever last sat on it, and nobody dares to try it while others are
  watching. Tonight it refuses the council's orders. Whose does it await?
rule: >-
  Whoever is alone in the Palace sits on the throne. That happened at least twice.
question: Who sat on it last, and when?
ending: "{character} sat on the throne last, at Time {time}."
roles:
  hall: {place: Palace}
define:
  sits(c, t):
    is: at(c, t, hall) and alone(c, t)
    title: Who sat on the throne
    says: "{c} sat on the throne at Time {t}"
    denies: "{c} did not sit on the throne at Time {t}"
    because: only someone alone {in hall} sits on the throne
    moment: "{c} tries the throne."
  taken(t): any(sits(c, t) for c in characters)
  final(t): not any(taken(u) for u in times if u > t)
holds:
  - is: count(taken(t) for t in times) >= 2
    because: the throne was sat on at least twice
answer:
  character:
    label: Who
    one: characters
    where: any(sits(it, t) and final(t) for t in times)
  time: {label: When, one: times, where: it > 1 and taken(it) and final(it)}
levels:
  - {given: 14, par: [4, 5]}
  - {given: 10, par: [5, 6]}
  - {given: 6, par: [6, 8]}
  - {given: 3, par: [7, 8]}
  - {given: 0, par: [8, 10]}
