# The heist is laid over the story: each file here changes one floor. Cards say what a thing is, and
# rooms what is in the way. How to get past is in the hints, and the crew nudges after a failed try.
#
#   Lock              Clues                       What it takes
#   201 password      205 105 103                 sifting the globe's pins
#   204 shutters      315 107 404 402             a way through a maze
#   311 cables        202 312 314 315             a chain of who watches whom
#   316 safe          316 34+602 97+602 503       thumbprints against a chart
#   757 mixing table  756 755                     cancelling sounds
#   803 cold store    803 801                     worn keys against a tune
#   252 ledger        801 802 203                 rebuilding a cipher
#   906 Ovin          314 152 154 101 840 401     an accusation
#   351 cameras       354 104 107 412             a timetable
#   352 core elevator the grey plan, the stripes  seeing as Iris sees
#   353 reactor       353 906 603                 telling forgeries
#   972 tubes         840 640 906 801             a history
mode: heist

cards:
  M1: {text: "Get the whole crew through the gate in the lobby, and keep the alarm low."}
  M2: {text: "Find out how Rainbow is made, and who hired you. Somebody on the top floor wants to know."}
  M3: {text: "Wake the reactor on M, find a way down to the core on S, and take the formula."}

hints:
  M1:
    - The gate wants two things, a green ID and no way of counting you.
    - The ID is on the surgeon on D, who breathes air from B. The counting is done from C.
    - Start with the locker (202), the guard (303) and Gerald’s computer (201). Each lock has hints
      of its own.
    - Log in (201), set the shutters (204) and send up the gas. Cut the cables (311). Then use the
      surgeon’s ID on the gate (102).
  M2:
    - Start with whoever lives on the top floor, and ask what she wants.
    - She wants a tape from G, and then a name. Some of the evidence is below the lobby, behind the
      safe on C.
    - Clean up the tape (757) and play it to the founder (906). Open the safe (316), search K, and
      answer her three questions. Each lock has hints of its own.
  M3:
    - The way down is by the freight elevator in the lobby. M has two locks that matter, and S one.
    - You will need the suit from the cold store on H (803). Finish with the computer on B first.
    - Set the reactor (353) and turn its wheel, open the core elevator (352), and shut the tubes
      (972). Then one of you holds the switch on C (373) while another takes the plate.
