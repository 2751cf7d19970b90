format: tabletime-scenario/1
id: order-of-time
title: The Order of Time
board: babylon
poster: Station
story: >-
  A surge has struck the great clock, and the archive has filed one day's hours in the wrong order.
  Only the dawn is certain. Nobody crosses Babylon in a single step, so footsteps can put the day
  together again.
rule: >-
  The Times are shuffled, but Time 1 came first. Everyone moves to an adjacent place in the true
  order, not the printed one.
question: In what order did the Times really come?
ending: The Times came in the order {order}.
shuffled: true
answer:
  order: {label: The true order, order: times}
levels:
  - {given: 11, par: [7, 9], gold: 14, silver: 22}
  - {given: 8, par: [9, 11], gold: 15, silver: 24}
  - {given: 6, par: [11, 13], gold: 16, silver: 26}
  - {given: 3, par: [13, 15], gold: 18, silver: 29}
  - {given: 3, par: [15, 17], gold: 21, silver: 34}
