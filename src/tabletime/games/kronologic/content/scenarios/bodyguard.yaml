format: tabletime-scenario/1
id: bodyguard
title: The Bodyguard
board: babylon
poster: Palace
story: >-
  The Regent likes to be seen walking unguarded, and the council will not hear of it. So somebody
  keeps one street away, all day long, and never closer.
rule: >-
  Exactly one character, the bodyguard, was in a place adjacent to the Regent's at every Time.
question: Who is the bodyguard, and where are they at the last Time?
ending: "{character} is the bodyguard, and ends the day {in place}."
roles:
  ward: {character: Regent}
define:
  near(c, t):
    is: >-
      c != ward and any(at(ward, t, p) and any(at(c, t, q) for q in places if adjacent(p, q))
      for p in places)
    title: Next door to the Regent
    says: "{c} was next door to {ward} at Time {t}"
    denies: "{c} was not next door to {ward} at Time {t}"
    because: next door means one passage away
  guard(c):
    is: all(near(c, t) for t in times)
    title: Suspects
    says: "{c} is the bodyguard"
    denies: "{c} is not the bodyguard"
    because: the bodyguard is the one who is always next door
  watches(c, t):
    is: guard(c) and near(c, t)
    moment: "{c} keeps an eye on {ward}."
holds:
  - is: count(guard(c) for c in characters) == 1
    because: there is exactly one bodyguard
answer:
  character: {label: The bodyguard, one: characters, where: guard(it)}
  place:
    label: Ends up
    one: places
    where: any(guard(c) and at(c, last, it) for c in characters)
levels:
  - {given: 10, par: [3, 4]}
  - {given: 8, par: [4, 6]}
  - {given: 6, par: [6, 8]}
  - {given: 3, par: [8, 10]}
  - {given: 0, par: [11, 14]}
