format: tabletime-chronos/1
name: Silk Road
description: >-
  A game for walkers. Six eras make a large, well-linked map, and Merchants and Pilgrims
  matter as much as the Khan.

target: {3: 24, 4: 22, 5: 20}
tiles_per_player: 4
timewarps: 1

eras:
  - {name: Alexandria, tl: 1, vp: 3, re: 4, copies: 5, art: egypt}
  - {name: Rome,       tl: 2, vp: 3, re: 4, copies: 6, art: rome}
  - {name: Steppe,     tl: 3, vp: 3, re: 5, copies: 6, art: steppe}
  - {name: Chang'an,   tl: 4, vp: 4, re: 6, copies: 6, art: orient}
  - {name: Acre,       tl: 5, vp: 4, re: 6, copies: 6, art: crusades}
  - {name: Venice,     tl: 6, vp: 5, re: 8, copies: 5, art: renaissance}

units:
  - {name: Khan,     count: 1, movement: 1, influence: 5, controls: true, leader: true}
  - {name: Merchant, count: 4, movement: 3, influence: 3, controls: true}
  - {name: Pilgrim,  count: 3, movement: 3, influence: 2, controls: true, jumps: true,
     joins_leader: true}
