format: tabletime-scenario/1
id: alignment
title: The Alignment
board: babylon
poster: Amphitheatre
story: >-
  The old builders set a pressure plate under each quarter of the city. Today, for one moment, every
  plate bore one person, and a door in the Palace slid open. Somebody was there to walk through.
rule: At exactly one Time, no two characters shared a place.
question: When was that, and who stood in the Palace?
ending: "{character} found the door open at Time {time}."
roles:
  door: {place: Palace}
define:
  aligned(t):
    is: all(alone(c, t) for c in characters)
    title: The alignment
    says: the alignment came at Time {t}
    denies: the alignment did not come at Time {t}
    because: the alignment is when everyone is alone
  enters(c, t):
    is: aligned(t) and at(c, t, door)
    moment: Every plate is pressed, and {c} walks through the door.
holds:
  - is: count(aligned(t) for t in times) == 1
    because: there was exactly one alignment
answer:
  time: {label: When, one: times, where: aligned(it)}
  character:
    label: In the Palace
    one: characters
    where: any(enters(it, t) for t in times)
levels:
  - {given: 10, par: [4, 5]}
  - {given: 8, par: [5, 6]}
  - {given: 6, par: [6, 8]}
  - {given: 3, par: [7, 9]}
  - {given: 0, par: [9, 11]}
