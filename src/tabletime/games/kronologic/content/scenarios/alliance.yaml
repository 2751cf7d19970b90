format: tabletime-scenario/1
id: alliance
title: The Secret Alliance
board: babylon
poster: Station
story: >-
  Two seats on the council have begun to vote as one. In a city this small, anyone may run into
  anyone. But these two keep on doing it.
rule: >-
  Two allies shared a place at three Times or more. No other two characters did.
question: Who are the allies?
ending: "{allies} are the allies."
define:
  allied(a, b):
    is: count(together(a, b, t) for t in times) >= 3
    title: Possible allies
    says: "{a} is allied with {b}"
    denies: "{a} is not allied with {b}"
    because: allies are the two who met three times or more
  confer(a, b, t):
    is: allied(a, b) and together(a, b, t)
    moment: "{a} has a quiet word with {b}."
holds:
  - is: count(allied(a, b) for a in characters for b in characters if a < b) == 1
    because: there is exactly one alliance
answer:
  allies:
    label: The allies
    some: characters
    length: 2
    where: any(allied(it, b) for b in characters if b != it)
levels:
  - {given: 14, par: [4, 6]}
  - {given: 10, par: [7, 9]}
  - {given: 6, par: [9, 12]}
  - {given: 3, par: [12, 15]}
  - {given: 0, par: [15, 18]}
