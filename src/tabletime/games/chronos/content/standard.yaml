format: tabletime-chronos/1
name: Standard
description: Twelve eras from Prehistory to the Near Future, as Gottardo Zancani designed them.

target: 22
hand_size: 5
tiles_per_player: 3
timewarps: 2
crew: 3

eras:
  - {name: Prehistory,          tl: 1,  vp: 1, re: 3, copies: 3, art: prehistory}
  - {name: Egyptian,            tl: 2,  vp: 2, re: 4, copies: 3, art: egypt}
  - {name: Rome,                tl: 3,  vp: 3, re: 4, copies: 3, art: rome}
  - {name: Barbarian Invasions, tl: 4,  vp: 3, re: 5, copies: 3, art: barbarians}
  - {name: Crusades,            tl: 5,  vp: 4, re: 5, copies: 3, art: crusades}
  - {name: Renaissance,         tl: 6,  vp: 4, re: 6, copies: 3, art: renaissance}
  - {name: Napoleonic,          tl: 7,  vp: 5, re: 6, copies: 3, art: napoleonic}
  - {name: Colonial Empires,    tl: 8,  vp: 5, re: 7, copies: 3, art: colonial}
  - {name: WWI,                 tl: 9,  vp: 6, re: 7, copies: 3, art: ww1}
  - {name: WWII,                tl: 10, vp: 6, re: 8, copies: 3, art: ww2}
  - {name: Year 2000,           tl: 11, vp: 7, re: 8, copies: 3, art: year2000}
  - {name: Near Future,         tl: 12, vp: 7, re: 9, copies: 3, art: future}

units:
  - {name: Leader,   count: 1, movement: 1, influence: 5, controls: true, leader: true}
  - {name: Agent,    count: 4, movement: 2, influence: 2, controls: true}
  - {name: Explorer, count: 3, movement: 4, jumps: true, joins_leader: true}

easy:
  eras: [Prehistory, Egyptian, Rome, Barbarian Invasions, Crusades]
  target: 15
  suggested_target: {3: 13, 4: 11, 5: 9}

defaults:
  portal: anywhere
  die: 1-10
  change_control: false
  round_cap: 100
