format: tabletime-scenario/1
id: sleeper
title: The Sleeper
board: paris
poster: Music Hall
may_stay: true
story: >-
  It is a very long opera, and tonight people linger. But the snore that ruined the third act came
  from someone who had not stirred in ages. The tenor demands a name.
rule: >-
  Tonight anyone may stay in a place instead of moving. Exactly one character stayed in one place
  for four Times running, or longer.
question: Who fell asleep, and where?
ending: "{character} fell asleep {in place}."
define:
  slept(c, p):
    is: >-
      any(at(c, t, p) and at(c, t + 1, p) and at(c, t + 2, p) and at(c, t + 3, p)
      for t in times if t + 3 <= last)
    title: Who slept where
    says: "{c} slept {in p}"
    denies: "{c} did not sleep {in p}"
    because: sleeping takes four Times running in one place
  snores(c, t):
    is: stayed(c, t) and any(slept(c, p) and at(c, t, p) for p in places)
    moment: "{c} does not stir."
holds:
  - is: count(slept(c, p) for c in characters for p in places) == 1
    because: exactly one character slept
answer:
  character:
    label: Who
    one: characters
    where: any(slept(it, p) for p in places)
  place:
    label: Where
    one: places
    where: any(slept(c, it) for c in characters)
levels:
  - {given: 14, par: [3, 4]}
  - {given: 10, par: [5, 6]}
  - {given: 6, par: [6, 8]}
  - {given: 3, par: [7, 9]}
  - {given: 0, par: [9, 12]}
