mode: heist

cards:
  7:
    name: Noor, in colour
    text: She has had the only dose. Her hair is as red as a postbox.
    art: art/heist/dose-given.svg
    table: true
  8:
    name: Mr Abara, mending
    text: He has had the only dose, and will see the morning that he was promised.
    art: art/heist/dose-sent.svg
    table: true
  57: {text: "Split lengthwise, and stamped I.H."}
  58: {text: One ampoule. It will make one person whole again.}
  59: {text: "Yellow, and proof against cold and steam. Whoever holds it is wearing it."}

codes:
  803:
    prompt: Door code
    if: {in_stack: 59}
    answers: {729457: 868, 749257: cold-nearly, 759247: cold-nearly}
    wrong: cold-wrong
    clues: [803, 801]

remove:
  entries: [168]

entries:
  801:
    - if: {in_stack: 56}
      then:
        - From outside, the cell opens with a button. “Soft voice?” says the woman. “Half up front?”
          She is Noor Adair, she is thirty-four, and one streak of her hair is still red.
        - She stands up in stages. “I’m coming with you. I’m not asking, I’m just slow.” While she
          finds her shoes, she tells you what nine weeks in here have taught her.
        - take: 56
      else: She has scratched sixty-odd days on the wall. You go over what she told you.
    - “Mrs Okafor still had some colour when we came. She went in our third week. Pavel kept his
      until twelve days ago, and then he got up and went for the servers. He said he’d be an hour.
      We used to knock, him and me. Row, then column.”
    - “And I hear that cold store in my sleep. Six beeps. After the first it goes down, up, down,
      up, up, and it ends on the note it began. The two drops are just the same size.”

  40+56:
    - if: first
      then: >-
        She drinks the whole bottle without breathing. “They keep you dry,” she says. “It
        concentrates the yield.”
      else: She drinks this one slowly, to see what it is like.
    - restack: 40
    - take: 37
  48+56: “I know the voice,” says Noor. “I never got a name. Try the old lady upstairs.”
  56+57: “The old lady sent that down to him in a bread roll. He never found the other half.”
  56+58: >-
    She looks at the seal on the case. “I’d have done the same,” she says. “I keep telling myself.”

  802:
    - if: {in_stack: 57}
      then:
        - The mattress has been slit and sewn up again with white hair. Inside is half a key.
        - take: 57
    - On the slat above, Pavel scratched a square of letters, and then wore most of it away with his
      finger.
    - picture: art/heist/square.svg
      caption: >-
        Five rows of five. Only the bottom row is left, V W X Y Z. Beside it he has written “Two’s
        name first, no letter twice. Then the rest of the alphabet. Who needs Q?”

  803:
    - if: {in_stack: 59}
      then:
        - Through the window you can see one ampoule of Rainbow and a yellow protective suit. The
          door has a keypad, and the keys beep. You try 1, 2 and 3, and get do, re, mi.
        - picture: art/heist/frost.svg
          caption: >-
            Frost lies thick on the keys. It has been rubbed thin on 2, 4, 5 and 9, and worn twice
            as deep on 7.
      else: Empty racks, numbered for a very much larger harvest.
  cold-nearly: The keypad plays it back to you. It has the right shape, but one drop is bigger.
  cold-wrong:
    - The keypad plays it back to you, and blows a raspberry.
    - if: {in_play: 56}
      then: Noor winces. “That’s not how it goes.”
      else: “Somebody on this floor must hear that every day,” says Chiu.

  868:
    - The door sighs open. You take the suit, which is labelled “Also for reactor duty”. Then there
      is the ampoule. It weighs no more than a pen, and it is warm, at twenty below.
    - take: [59, 58]
    - Out of its rack it will keep for one minute. There is a port here that feeds the drip in the
      theatre, where Mr Abara, without it, will be an old man for life. There is the woman
      with one red streak left. And there is a travelling case, which seals once.
    - “I’m only going to say the figure,” says John, and says it. Nobody looks at anybody.
    - choose:
        - option: Give it to Noor
          if: {in_play: 56}
          warning: There is only one dose. It is worth 10 points, and Mr Abara needs it too.
          goto: dose-for-noor
        - option: Send it down to Mr Abara
          warning: There is only one dose. It is worth 10 points, and Noor needs it too.
          goto: dose-for-abara
        - option: Seal it in the case, to sell
          warning: There is only one dose. Once it is sealed, nobody here can have it.
          goto: dose-sealed
  dose-for-noor:
    - She holds it up to the light, and finds a particular green. “That’s Pavel,” she says. “He’d be
      livid if it went to a banker.” The red spreads from the one streak like a match along a fuse.
      She does not ask about the man downstairs, and then she does.
    - take: 7
    - box: 58
  dose-for-abara:
    - The port swallows it. Over the intercom, four floors down, a monitor that you had stopped
      hearing picks up its feet. “Good,” says the woman with the red streak, and very nearly
      means it.
    - take: 8
    - box: 58
  dose-sealed:
    - The case shuts with a small, expensive click. “It’s a lot of money,” says John. He says it
      again a little later, to nobody.
  36+58, 58+61, 44+58, 58+415: >-
    The case is sealed, and only a buyer can open it. That was the idea.

hints:
  801:
    - Free the prisoner, and listen. She has a clue to three locks, at 803, 252 and 972.
  56:
    - Noor is worth points as long as she is with you, and has things to say.
    - Try her with water, with the cat, and with the founder (906).
    - What she most wants is in a hidden place on L. Combine her with the glasses that you find
      there.
  802:
    - Take the half key. The square is for the ledger server on L (252).
  803:
    - The frost shows which keys are pressed. Somebody nearby has heard in what order (801).
    - A higher number is a higher note. The 7 comes twice, and the tune ends where it began.
    - The 9 can only be third. So the drop from 7 must match the drop from 9.
    - Enter 729457.
  58:
    - The dose is sealed, and worth 10 points. There is nothing more to do with it.
  7, 8:
    - There is nothing more to do with this. It will be remembered at the end.
