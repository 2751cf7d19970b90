format: tabletime-scenario/1
id: audition
title: The Audition
board: paris
poster: Stage
story: >-
  The director has lost his cast to influenza, and swears to hire the first four people who dare to
  walk on. He has also lost his spectacles. Who gets the lead, and who carries the spear?
rule: >-
  A character auditions on first setting foot on the Stage. At least four did, and never two at
  one Time.
question: Who were the first four to audition, in order?
ending: "The cast, in order: {cast}."
roles:
  stage: {place: Stage}
define:
  auditions(c, t):
    is: at(c, t, stage) and not any(at(c, u, stage) for u in times if u < t)
    title: Who auditioned
    says: "{c} auditioned at Time {t}"
    denies: "{c} did not audition at Time {t}"
    because: an audition is a first visit to {stage}
    moment: "{c} walks on for the first time."
  busy(t): any(auditions(c, t) for c in characters)
holds:
  - is: all(count(auditions(c, t) for c in characters) <= 1 for t in times)
    because: no two audition at one Time
  - is: count(busy(t) for t in times) >= 4
    because: at least four auditioned
answer:
  cast:
    label: The first four
    sequence: characters
    length: 4
    where: any(auditions(it, t) and count(busy(u) for u in times if u < t) == n - 1 for t in times)
levels:
  - {given: 10, par: [3, 4]}
  - {given: 6, par: [4, 5]}
  - {given: 4, par: [5, 6]}
  - {given: 2, par: [6, 7]}
  - {given: 0, par: [7, 8]}
