format: tabletime-chronos/1
name: Deep Time
description: >-
  The timeline runs from the Ice Age to the Last Ruins, and its far ends are the richest.
  Archivists follow the Leader into the field.

target: {3: 26, 4: 24, 5: 22}
timewarps: 4

eras:
  - {name: Ice Age,          tl: -2, vp: 8, re: 10, copies: 2, art: ice}
  - {name: Atlantis,         tl: -1, vp: 6, re: 8,  copies: 3, art: atlantis}
  - {name: Prehistory,       tl: 0,  vp: 5, re: 6,  copies: 3, art: prehistory}
  - {name: Egyptian,         tl: 1,  vp: 4, re: 5,  copies: 4, art: egypt}
  - {name: Rome,             tl: 2,  vp: 3, re: 4,  copies: 4, art: rome}
  - {name: Tang China,       tl: 3,  vp: 3, re: 3,  copies: 4, art: orient}
  - {name: Renaissance,      tl: 4,  vp: 3, re: 4,  copies: 4, art: renaissance}
  - {name: Age of Steam,     tl: 5,  vp: 4, re: 5,  copies: 4, art: steam}
  - {name: Near Future,      tl: 6,  vp: 5, re: 6,  copies: 3, art: future}
  - {name: Star Colonies,    tl: 7,  vp: 6, re: 8,  copies: 3, art: space}
  - {name: Last Ruins,       tl: 8,  vp: 8, re: 10, copies: 2, art: ruins}

units:
  - {name: Leader,    count: 1, movement: 1, influence: 5, controls: true, leader: true}
  - {name: Archivist, count: 2, movement: 1, influence: 3, controls: true, joins_leader: true}
  - {name: Agent,     count: 3, movement: 3, influence: 2, controls: true}
  - {name: Explorer,  count: 2, movement: 4, jumps: true, joins_leader: true}
