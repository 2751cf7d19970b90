format: tabletime-scenario/1
id: secret-code
title: The Secret Code
board: babylon
poster: Palace
published: true
story: >-
  Under the hanging gardens stands a vault that no engineer has opened. Last night it chimed four
  times, as six citizens wandered the city above. Its lock listens to what people see.
rule: >-
  A symbol fires when exactly 4 characters see it at one Time. Four Times fire one symbol each, the
  others none. No symbol fires twice.
question: Which four symbols fired, in Time order?
ending: The code is {code}.
define:
  fires(t, s):
    is: count(sees(c, t, s) for c in characters) == 4
    title: Which symbol fired
    says: "{s} fired at Time {t}"
    denies: "{s} did not fire at Time {t}"
    because: a symbol fires when exactly four see it
    moment: Four see {s}, and it fires.
  fired(t): any(fires(t, s) for s in symbols)
holds:
  - is: count(fired(t) for t in times) == 4
    because: exactly four Times fire a symbol
  - is: all(count(fires(t, s) for s in symbols) <= 1 for t in times)
    because: no Time fires two symbols
  - is: all(count(fires(t, s) for t in times) <= 1 for s in symbols)
    because: no symbol fires twice
answer:
  code:
    label: The code
    sequence: symbols
    length: 4
    where: any(fires(t, it) and count(fired(u) for u in times if u < t) == n - 1 for t in times)
levels:
  - {given: 14, par: [5, 7], gold: 9, silver: 14}
  - {given: 10, par: [7, 9], gold: 13, silver: 21}
  - {given: 6, par: [10, 11], gold: 14, silver: 22}
  - {given: 3, par: [12, 14], gold: 21, silver: 34}
  - {given: 0, par: [14, 18], gold: 22, silver: 35}
