format: tabletime-scenario/1
id: sun-and-moon
title: Sun and Moon
board: babylon
poster: Amphitheatre
story: >-
  Babylon's sky is a dome, and the people vote on it with their feet. Each hour it shows day or night,
  as the crowds below prefer. The record of today's sky has been wiped.
rule: >-
  It is day at a Time when more characters see the Sun than the Moon, and night when fewer do. There
  was never a tie.
question: At which Times was it day?
ending: "The Times of daylight: {days}."
roles:
  sun: {symbol: Sun}
  moon: {symbol: Moon}
define:
  seeing(s, t): count(sees(c, t, s) for c in characters)
  day(t):
    is: seeing(sun, t) > seeing(moon, t)
    title: Daylight
    says: it was day at Time {t}
    denies: it was night at Time {t}
    because: more see the Sun by day and the Moon by night
  dawns(s, t):
    is: s == sun and day(t) or s == moon and not day(t)
    moment: "{s} wins the sky."
holds:
  - is: all(day(t) or seeing(moon, t) > seeing(sun, t) for t in times)
    because: there is never a tie between Sun and Moon
answer:
  days: {label: Day at, some: times, where: day(it)}
levels:
  - {given: 16, par: [6, 8]}
  - {given: 12, par: [8, 10]}
  - {given: 6, par: [10, 12]}
  - {given: 3, par: [12, 15]}
  - {given: 0, par: [15, 18]}
