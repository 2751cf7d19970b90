format: tabletime-scenario/1
id: phantom
title: The Phantom
board: paris
poster: Stage
published: true
story: >-
  Lamps go out, doors lock themselves, and a voice hums in empty rooms. Six guests signed the book
  tonight, and each swears to have mingled. One of them was never seen by anyone.
rule: Exactly one character was alone at every Time.
question: Who is the phantom?
ending: "{character} is the phantom."
define:
  by_themselves(c, t):
    is: alone(c, t)
    grid: alone
    title: Who was alone
    says: "{c} was alone at Time {t}"
    denies: "{c} was not alone at Time {t}"
  phantom(c):
    is: all(by_themselves(c, t) for t in times)
    title: Suspects
    says: "{c} is the phantom"
    denies: "{c} is not the phantom"
    because: the phantom is the one who is always alone
  unseen(c, t):
    is: phantom(c) and alone(c, t)
    moment: "{c} goes unseen."
holds:
  - is: count(phantom(c) for c in characters) == 1
    because: there is exactly one phantom
answer:
  character: {label: The phantom, one: characters, where: phantom(it)}
levels:
  - {given: 8, par: [4, 5]}
  - {given: 6, par: [5, 7]}
  - {given: 6, par: [7, 9]}
  - {given: 3, par: [8, 11]}
  - {given: 0, par: [10, 13]}
