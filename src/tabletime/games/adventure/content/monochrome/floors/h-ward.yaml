levels:
  H:
    name: Ward
    text: >-
      These are the guest rooms. The front of the first is glass, and behind it a white-haired woman
      sits very straight, looking at your glasses. She has worn a pair herself. The bunk next door,
      number 9, has been made up for the next guest. At the end of the ward a cold store hums, with
      something in its window that is every colour at once.
    height: 7
    color: green
    art: art/levels/H.svg
    parts:
      noor, cell-locked: {in_stack: 56}
      cell-open: {in_play: 56}
      key-half: {in_stack: 57}
      dose-and-suit: {in_stack: 59}
      empty-racks: {in_play: 59}
    locations:
      801: {name: Cell, symbol: sound, x: 190, y: 400}
      802: {name: Empty bunk, symbol: motion, x: 410, y: 432}
      803: {name: Cold store, symbol: camera, x: 650, y: 98}

cards:
  56:
    name: Noor Adair
    text: >-
      Half of the last crew, and a living witness. She can walk if she has an arm to hold. She wants
      to know what became of Pavel.
    art: art/cards/56.svg
    points: 12
  57:
    name: Key half, left
    text: Split lengthwise, and stamped I.H. Pavel had sewn it into his mattress.
    art: art/cards/57.svg
  58:
    name: Rainbow dose
    text: One ampoule. It will heal anything once, and is worth a fortune until it does.
    art: art/cards/58.svg
    points: 10
  59:
    name: Protective suit
    text: Yellow, and proof against cold and steam. Whoever holds it is wearing it.
    art: art/cards/59.svg
  96:
    name: Farewell
    text: >-
      Pavel’s last message has been delivered. “It was a good plan, Noor. It was just somebody
      else’s.”
    art: art/cards/96.svg
    table: true

entries:
  801:
    - if: {in_stack: 56}
      then:
        - From outside, the cell opens with a button. “Soft voice?” says the woman. “Half up front?”
          She is Noor Adair, she is thirty-four, and one streak of her hair is still red.
        - “Pavel got out of that bunk twelve days ago and went for the servers. He said he’d be an
          hour.” She stands up in stages. “I’m coming with you. I’m not asking, I’m just slow.”
        - take: 56
      else: >-
        On the wall she has scratched sixty-odd days, in bundles of five. The last few bundles are
        very faint.

  40+56:
    - if: first
      then: >-
        She drinks the whole bottle without breathing. “They keep you dry,” she says. “It
        concentrates the yield.” Then, in a better voice, “The cold store. Use the pedal. And Pavel
        kept something in his mattress.”
      else: She drinks this one slowly, to see what it is like.
    - restack: 40
    - take: 37
  19+56, 56+70: >-
    “Hello, Two,” says Noor, and the cat pushes her face into the white hair. “She used to come in
    by the vent and take Pavel’s socks. She has a den under the floor on L, somewhere. She keeps
    what she likes there.”
  56+58: >-
    She holds it up to the light, and finds a particular green. “That’s Pavel,” she says, and gives
    it back. “No, thank you.”
  56+87: >-
    She takes a sip and pulls a face. Nothing changes, and she explains that this is the point. It
    is the first hour in nine weeks in which she has not got paler. She hands back the rest.
  56+80: “I’ve lived on that for nine weeks,” says Noor. “Give it to a plant.”
  47+56: She reads as far as the finder’s fee. “Is that each,” she says, “or for the pair?”
  48+56: >-
    “I know who it is,” says Noor. “Play it to the old lady upstairs. She’s the one who doesn’t.”
  56+57:
    - “The old lady sent that down to him in a bread roll.”
    - if: {in_stack: 65}
      say: “The other half’s in the archive, in her brother’s things.”

  56+89:
    - if: {in_stack: 96}
      then:
        - She puts them on. There is one message, and the glasses share it with you before anyone
          can think to look away. They have been set down on a server room floor, facing a thin man
          with a cat on his chest.
        - picture: art/close-ups/farewell.svg
          caption: >-
            Through a cracked lens, a white-haired man lies between server racks, one hand on a
            white cat.
        - “Noor. I got to the machine and I hadn’t got the virus, isn’t that stupid? I’m going to
          have a rest here, where it’s warm. It was a good plan. It was just somebody else’s. When
          you get out, go and look at something orange.”
        - She folds the glasses and hands them back. “Right,” she says. “What’s left to steal?”
        - take: 96
      else: “I’ve got it by heart,” says Noor.

  802:
    - if: {in_stack: 57}
      then:
        - The mattress has been slit and sewn up again with white hair. Inside is half a key, split
          lengthwise and stamped I.H. On the slat above, Pavel has scratched a list. “Other half,
          crate on K. Opens vault. Ledger on L. Follow the cat.”
        - take: 57
      else: >-
        “Other half, crate on K. Opens vault. Ledger on L. Follow the cat.” He had ticked none of
        them.

  803:
    - if: {in_stack: 58}
      then:
        - Through the window you can see one ampoule of Rainbow and a yellow protective suit. There
          are two ways to open the door. The handle is thick with unbroken frost, and a thin red
          wire runs up from it. The pedal at the bottom has been worn bright.
        - choose:
            - option: Pull the handle
              goto: 168
            - option: Tread on the pedal
              goto: 868
            - option: Leave it shut
      else: Empty racks, numbered for a very much larger harvest.

  168:
    - The frost cracks, the red wire twitches, and a bell like a dropped tray goes off somewhere
      below. The door stays shut. Nobody who works here has ever used the handle.
    - alarm: 2
  868:
    - The door sighs open, as it does for people with their hands full. The ampoule weighs no more
      than a pen, and it is warm, at twenty below. You take the suit as well. Its label says “Also
      for reactor duty”.
    - “Don’t anybody use that,” says John. “Don’t anybody so much as get a headache.”
    - take: [58, 59]

  36+58:
    - choose:
        - option: Pour the Rainbow on the burn
          warning: >-
            This uses up the dose, which is worth 10 points. Water would do the same for nothing.
          then:
            - The hand is whole before the last drop lands, and has lost a scar that it got at
              school. For a moment you remember somebody else’s kitchen.
            - box: [36, 78, 58]
        - option: Keep the dose
  58+77: >-
    The stabiliser is worth more in its own bottle, says John, and the dose will last until morning.

hints:
  801:
    - Explore the cell to free the prisoner. She is worth points, and changes the ending.
  56:
    - Noor is worth points as long as she is with you, and has things to say.
    - Try her with water, with the cat, and with the founder (906).
    - What she most wants is in a hidden place on L. Combine her with the glasses that you find
      there.
  802:
    - Explore the bunk for half of a key.
  803:
    - Which way do the staff open it? Look for wear.
    - Tread on the pedal. The handle raises the alarm by 2.
  58:
    - It heals burns and wilted plants, but only once.
    - It is worth 10 points unused, which is more than any cure gains. Keep it.
  59:
    - The label mentions another duty.
    - Whoever turns the reactor’s wheel on M (353) should be holding the suit.
  96:
    - There is nothing more to do with this. Noor will remember it at the end.
