format: tabletime-scenario/1
id: shadow
title: The Shadow
board: paris
poster: Gallery
story: >-
  One of tonight's guests has heard footsteps behind them since the overture. Each time they turn
  round, a door is just closing on the room that they have left.
rule: >-
  From Time 2 on, a pursuer always stepped into the place that their quarry had just left. Exactly one
  pursuer and quarry fit this.
question: Who followed whom?
ending: "{pursuer} followed {quarry}."
define:
  follows(a, b):
    is: >-
      a != b and all(any(at(b, t - 1, p) and at(a, t, p) for p in places) for t in times if t > 1)
    title: Who (left) followed whom
    says: "{a} followed {b}"
    denies: "{a} did not follow {b}"
    because: a pursuer is always where the quarry was one Time before
  tails(a, b, t):
    is: t > 1 and follows(a, b)
    moment: "{a} is one step behind {b}."
holds:
  - is: count(follows(a, b) for a in characters for b in characters) == 1
    because: there is exactly one pursuit
answer:
  pursuer:
    label: The pursuer
    one: characters
    where: any(follows(it, b) for b in characters)
  quarry:
    label: The quarry
    one: characters
    where: any(follows(a, it) for a in characters)
levels:
  - {given: 12, par: [4, 5]}
  - {given: 9, par: [5, 7]}
  - {given: 6, par: [7, 9]}
  - {given: 3, par: [9, 12]}
  - {given: 0, par: [12, 15]}
