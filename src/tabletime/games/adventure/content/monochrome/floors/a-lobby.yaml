levels:
  A:
    name: Lobby
    text: >-
      Grey marble, grey steel, and one pink stripe round the walls like a ribbon on a gravestone.
      The staff elevator will take your passes as far as D. Two more will not. One stands behind an
      ID gate, and the other is locked with an actual key. A brass-bound globe has the only good
      light.
    height: 0
    color: pink
    art: art/levels/A.svg
    parts:
      cat-food: {in_stack: 10}
      ladder, cloth: {in_stack: 13}
      gate-flaps, gate-red: {not: {unlocked: F2}}
      gate-green, research-doors-open: {unlocked: F2}
      freight-bar: {not: {unlocked: F3}}
      freight-key, freight-doors-open: {unlocked: F3}
      desktop-on, desktop-glow: {in_stack: 74}
      desktop-dead: {in_play: 74}
      charge: {flag: lobby-charged}
    locations:
      101: {name: Directory, symbol: sound, x: 128, y: 72}
      102: {name: ID gate, symbol: network, x: 262, y: 385}
      103: {name: Reception, symbol: network, x: 415, y: 432}
      104: {name: Kitchenette, symbol: camera, x: 92, y: 445}
      105: {name: Globe, symbol: camera, x: 735, y: 440}
      106: {name: Locked elevator, symbol: motion, x: 535, y: 112}
      107: {name: Closet, symbol: sound, x: 672, y: 88}

cards:
  10:
    name: Cat food
    text: Salmon in jelly. The ring-pull has come off.
    art: art/cards/10.svg
  11:
    name: Can opener
    text: Marked “Property of Reception” in nail varnish.
    art: art/cards/11.svg
  12:
    name: Open can
    text: >-
      Sticky, pink and astonishingly pungent. A cat would cross a building for it, and a spoonful
      would gum up anything that spins.
    art: art/cards/12.svg
  13:
    name: Stepladder
    text: Five steps, rubber feet. For anything out of reach.
    art: art/cards/13.svg
  14:
    name: Clean cloth
    text: Boiled white and still folded. It would make a fair bandage.
    art: art/cards/14.svg

entries:
  101:
    - if: first
      then:
        - White letters pushed into black felt. B, Offices. C, Security. D, Surgery. Then, in green,
          E, Chemistry. F, Genetics. G, Trials. H, Guests. The top floor, I, says only “Dr Hask”,
          and a strip of tape covers whatever lies below the lobby.
        - “Guests,” says Chiu. “Above the laboratories, and no restaurant.”
      else: >-
        Offices, Security and Surgery on B to D. Chemistry, Genetics, Trials and Guests on E to H.
        Dr Hask on top, and tape over the basements.

  102:
    - if: {unlocked: F2}
      then: The gate stands open. It believes that you are Dr Lomax, all of you.
      else:
        - if: first
          then: >-
            Glass flaps guard the research elevator. The reader looks at your pass and says, in
            small red letters, that it wants a green one. Its log shows one green ID in the building
            tonight. Dr Lomax, last seen going up to Surgery.
          else: The gate still wants a green ID, and the only one in the building is Dr Lomax’s.

  31+102:
    - “Good morning, Dr Lomax,” says the gate, and folds its flaps. The research elevator opens. It
      is deep enough for a bed, and the rail inside has been scraped bright at about the height of a
      wrist.
    - The glasses click. “You are through,” says Ovin, who was supposed to be a recording. “Good.
      You will see some things upstairs that are none of your business. There is no need to visit
      the top floor.”
    - “Top floor, then,” says Ramon.
    - box: [31, M1]
    - unlock: F2
    - end_chapter: 1
    - take: M2

  103:
    - if: first
      then: >-
        The receptionist’s screen shows a wavering line, listening. A label on the microphone says
        “Voice log-in. Unknown voices are reported.” Under the keyboard is a rota for feeding the
        cat, with a note. “Tins in kitchenette. She sleeps in the offices on B.”
      else: The line on the screen wavers, listening. Unknown voices, says the label, are reported.
    - choose:
        - option: Ask it to log you in
          goto: 180
        - option: Keep your mouth shut

  180:
    - “Hello,” says {actor}. “Hello,” says the desktop. “I don’t know you. I have told someone.”
    - if: {actor: alva, in_stack: 16}
      then:
        - Alva explains to it, at some length, what is wrong with its design. It now has an
          excellent sample of her voice.
        - take: 16
    - alarm: 1

  163: >-
    The surge has been here. The screen is black, and the microphone has wilted over the desk like a
    tulip.

  12+103, 12+163: >-
    You put the can down on the desk and wait. No cat. The feeding rota says that she sleeps in the
    offices on B, and underlines that meals are to be brought up.

  104:
    - if: {in_stack: 10}
      then:
        - A coffee machine, nine identical mugs, and on the floor a bowl marked MARMALADE. You find
          one can of cat food, and the opener in the drawer below.
        - “Who calls a white cat Marmalade?” says Alva. “That’s going to bother me. That’s going to
          bother me all night.”
        - take: [10, 11]
      else: >-
        Nine mugs and an empty bowl. John has already valued the coffee machine, and says to leave
        it.

  10+11:
    - The lid comes up, and the opener’s wheel comes off and rolls away for ever. The smell is so
      strong that it seems to come through the glasses.
    - box: [10, 11]
    - take: 12

  12+104: >-
    You rattle the can over the bowl. Somewhere overhead, on B, something that weighs about four
    kilos declines to come down.

  105:
    - if: first
      then:
        - A steel globe, with a pink pin for every country where Monochrome sells. The plinth gives
          the total in brass, 63 countries.
        - picture: art/close-ups/plinth.svg
          caption: The brass plate says 63 countries. The second founder’s name has been ground off.
        - Below that it says “Founded by Iris Hask and”, and then there is a bright patch where a
          second name has been ground away. “Angle grinder,” says Ramon. “Someone enjoyed it.”
      else: The plinth still says 63 countries, and still does not say who else founded the company.

  23+105: >-
    You hold the note against the plinth. The globe has 63 countries, and the note has 23 in its
    corner. It wants them added together.

  106:
    - if: {unlocked: F3}
      then:
        - if: {from_chapter: 3}
          then: The freight elevator is yours. The button for M has lit.
          else: >-
            The freight elevator is yours, down to K and L. The button for M stays dark. Someone
            more senior will have to release it.
      else:
        - if: first
          then: >-
            A freight elevator, going down only, with a brass keyhole and a tag. “Key in the
            Security safe, floor C. Sign for it.” Ramon takes one look at the lock and removes his
            hat. It will have to be the key.
          else: Still locked. The tag says that the key is in the Security safe on C.

  35+106:
    - The key turns like a spoon in cream, and stays in the lock. The doors open on quilted walls
      and cold air from below. K, Archive. L, Servers. M, Reactor.
    - if: {not: {from_chapter: 3}}
      say: >-
        The button for M is dead, but the other two will do to be going on with. “Archives and
        servers,” says John. “That’s where a firm keeps what it would pay to get back.”
    - box: 35
    - unlock: F3

  31+106: There is nowhere to hold a card. This elevator wants the key that its tag describes.
  35+102: The gate has no keyhole. The freight elevator, across the lobby, has nothing else.
  18+102: The gate is not impressed by tailoring. It wants a green ID.
  11+106, 28+106: “Please don’t,” says Ramon. “That lock has done nothing to you.”

  107:
    - if: {in_stack: 13}
      then:
        - Mops, bleach, and a sink with a dripping tap. You take the stepladder and the one clean
          cloth. Pinned inside the door is the cleaner’s list. “Floor H, do NOT chat to the guests.
          Floor G, hair in the drain again, all white.”
        - take: [13, 14]
      else: The tap drips into the sink. It would fill a bottle, as often as you liked.

  37+107:
    - if: first
      then: The pipes knock twice, and the bottle fills with water so cold that it fogs the plastic.
      else: You fill the bottle again.
    - restack: 37
    - take: 40

  38+107: >-
    You rinse the flask. It was made for something fiercer than water, and has no stopper that would
    keep water in.
  36+107: >-
    The tap gives a thread of water, too little and too slow. Fill a bottle, and pour it on all at
    once.
  40+107: The bottle is full already.
  17+107: The hose does not fit the tap. Its brass collar is threaded for a gas cylinder.

  63+A:
    - if: {flag: lobby-charged}
      goto: lobby-charged-already
    - box: 63
    - goto: lobby-charge
  64+A:
    - if: {flag: lobby-charged}
      goto: lobby-charged-already
    - box: 64
    - goto: lobby-charge
  lobby-charge:
    - Where the pink stripe crosses the main column there is a little hatch, and behind it a niche
      of just the right size. The architect thought of everything. The charge clicks home, and waits
      for the pressure in the core to tell it when.
    - set: lobby-charged
  lobby-charged-already: >-
    The lobby has its charge. The other belongs on the other pink floor, at the very bottom.

hints:
  101:
    - The directory only tells you what is on each floor.
  102, 31:
    - The gate wants a green ID. Its log says who has one.
    - if: {in_stack: 31}
      say: >-
        The surgeon on D wears it. He will have to be asleep, and the air duct on B leads to his
        theatre.
    - Use the surgeon’s ID on the gate (102). That ends chapter 1.
  103:
    - Read the label before you speak.
    - There is nothing to gain here. Asking to log in raises the alarm.
  163:
    - The overload killed the desktop. You have lost nothing by it.
  104, 10, 11:
    - The kitchenette has two things that were made for each other.
    - Explore 104, then combine the cat food with the can opener.
  12:
    - Somebody in this building answers to Marmalade.
    - Use the open can on the cat (203) on B.
    - Keep it afterwards. In chapter 3 it can also choke the camera hub (351).
  105:
    - One number here is worth remembering.
    - The 63 countries are part of the password of the computer on B (201). A note on the desk there
      (205) has the rest.
  106, 35:
    - The tag says where the key is kept.
    - if: {in_stack: 35}
      say: Get the guard off floor C, and open the safe there (316).
    - Use the freight key on the locked elevator (106).
  107:
    - Take what the cleaner left, and remember the tap.
    - Explore 107 for the ladder and the cloth. Use the bottle from E on it whenever you need water.
  13:
    - What have you seen that was too high to reach?
    - Use the ladder on the high shelf (206) on B.
    - In chapter 3, hold it when you climb to the camera hub (351).
  14:
    - Keep it for first aid.
    - If the chair on G leaves someone bleeding, combine the cloth with that card.
