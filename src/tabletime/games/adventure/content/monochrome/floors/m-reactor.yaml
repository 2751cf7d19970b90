levels:
  M:
    name: Reactor
    text: >-
      The reactor goes up through the ceiling like the trunk of the whole tower, idling,
      swimming-pool blue. Its controls are on a desk in front. High on the left wall, every camera
      cable in the building runs into one box. There is a map, an engineer’s toolbox, and a last
      small elevator that goes only down.
    height: -3
    color: yellow
    art: art/levels/M.svg
    parts:
      needle-at-forty: {in_stack: 74}
      needle-on-its-pin, full-power: {in_play: 74}
      hub-lights: {in_stack: 83}
      hub-dark: {in_play: 83}
      tin: {in_stack: 72}
    locations:
      351: {name: Camera hub, symbol: sound, x: 222, y: 92}
      352: {name: Map, symbol: network, x: 672, y: 300}
      353: {name: Controls, symbol: motion, x: 400, y: 450}
      354: {name: Toolbox, symbol: camera, x: 68, y: 432}

cards:
  72:
    name: Tin box
    text: Locked, with a keyhole like a grain of rice. Something slides about inside.
    art: art/cards/72.svg
  73:
    name: Odd amulet
    text: >-
      It has an eye, and the eye is following the plot. It plainly belongs in some other adventure.
    art: art/cards/73.svg
    points: 3
  74:
    name: Overload
    text: >-
      The core, the sequencer and the power panel on C have woken, and three screens have burnt out.
    art: art/cards/74.svg
    table: true
    renumber: {add: 60, locations: [103, 201, 313, 503, 601, 912]}
  75:
    name: Burns
    text: Both hands, from the steam. Only Rainbow would mend them tonight.
    art: art/cards/75.svg
    bound: true
    points: -2
  83:
    name: Cameras off
    text: Nobody will remember your face.
    art: art/cards/83.svg
    table: true

entries:
  351:
    - if: {in_play: 83}
      then: The hub is dark. Upstairs, eight monitors are showing snow to an empty chair.
      else:
        - The hub is four metres up, with its switch on top and a cooling fan gulping air in front.
          You could reach the switch from a ladder, or by way of some pipes that look loud. Or
          something sticky, well thrown, would stop the fan.
        - choose:
            - option: Climb the stepladder to the switch
              if: {holds: 13}
              goto: 430
            - option: Climb the pipes to the switch
              if: {not: {holds: 13}}
              warning: The pipes will ring, and the alarm will rise by 2. A ladder would be silent.
              goto: 430
            - option: Stay on the ground

  430:
    - if: {holds: 13}
      then: >-
        You set the ladder, climb it and press the switch. It is how the engineer would have done
        it, and it feels like cheating.
      else:
        - Each pipe sounds a different note, and the last comes away from the wall. {actor} hits the
          switch on the way past.
        - alarm: 2
    - goto: cameras-off
  13+351:
    - if: {in_stack: 83}
      goto: 430
    - The hub is off already.

  12+351:
    - if: {in_stack: 83}
      then:
        - You load a spoonful of salmon in jelly and let fly. The fan says “thup”. The hub runs hot,
          smells like a harbour, and shuts itself down.
        - goto: cameras-off
      else: The hub has had enough.

  cameras-off:
    - All over the tower, cameras hang their heads.
    - if: {in_play: 49}
      say: Chiu lets her face go slack. None of you has seen this one before. It may be hers.
    - box: [46, 49]
    - take: 83

  352: >-
    The engineer’s map has blue for B to D, green for E to I and yellow for K to M. The lobby, A,
    and the core, S, are pink. Beside each of those two, somebody has drawn a neat little niche,
    about the size of a bookend.

  353, 59+353:
    - if: {in_play: 74}
      then: >-
        The needle stands at a hundred, and the desk is too hot to lean on. The core, one floor
        down, has all that it needs.
      else:
        - The needle stands at forty. There are two ways to raise it. A big red button says BOOST,
          and in smaller letters, “Pages the duty engineer for approval”. A yellow wheel says
          MANUAL, and “Vents steam. Wear the suit from the cold store on H.”
        - if: {in_play: 59, not: {holds: 59}}
          say: One of the others has that suit. Whoever turns the wheel should be wearing it.
        - choose:
            - option: Press BOOST
              goto: 555
            - option: Turn the wheel, in the suit
              if: {holds: 59}
              warning: >-
                The surge will destroy the computer on B. You have not copied its virus, which leads
                to points, or you have left its network watch running.
              warn_if: {any: [{in_stack: 54}, {in_play: 51}]}
              goto: 665
            - option: Turn the wheel bare-handed
              if: {not: {holds: 59}}
              warning: >-
                Without the suit you will be burnt, which costs 2 points. The surge will also
                destroy the computer on B, with anything that you have left on it.
              goto: 665
            - option: Leave it at forty

  555:
    - “Your request is important,” says the desk, and rings the duty engineer, the deputy engineer
      and the gatehouse. The needle stays at forty.
    - alarm: 3

  665:
    - The wheel takes eleven turns. On the ninth, a flat white blade of steam comes out of the desk.
    - if: {holds: 59}
      then: It drums on the suit like rain on a tent.
      else:
        - >-
          {actor} does the last two turns anyway, and afterwards does not want to look at those
          hands.
        - take: 75
    - The needle goes past a hundred and leans on the pin. Overhead, floor by floor, you hear the
      desk computers pop. On F the sequencer clears its throat, and under your feet something begins
      to turn.
    - take: 74

  58+75:
    - choose:
        - option: Pour the Rainbow on your hands
          warning: This uses up the dose, which is worth 10 points. The burns cost only 2.
          then:
            - The blisters close like mouths. Your hands are perfect, and for a moment they want to
              type something that you never learned.
            - box: [58, 75]
        - option: Grit your teeth
  40+75, 14+75: >-
    It helps for as long as you keep doing it. Nothing short of Rainbow will mend these tonight.
  42+353: The reactor does not need a battery. It needs somebody to turn the wheel.

  354:
    - if: {in_stack: 72}
      then:
        - Spanners, a sandwich, and a small locked tin. A note on the lid says “Found this in the
          bedrock when we dug the core. Key is in the cage on L. Do not wear it.”
        - take: 72
      else: Spanners, and the sandwich.

  69+354:
    - if: {any: [{in_stack: 72}, {holds: 72}]}
      then:
        - The key is far too small for the toolbox, but just right for the little tin that came in
          it.
        - goto: 69+72
      else: The key is for the tin, and one of the others has that.

  69+72:
    - On a bed of cotton wool lies a green amulet with an eye in it. The eye looks at the reactor,
      at the cat hair on your sleeve, and at you, like someone who has got off at the wrong station.
    - “No idea,” says John, shaken. “I have no idea what that’s worth.”
    - box: [69, 72]
    - take: 73
  28+72: “There’s a key for that,” says Ramon. “Let it keep its dignity.”

hints:
  351:
    - There are two quiet ways to stop the cameras, and both come from the lobby.
    - Climb up while you hold the ladder, or use the open can on the hub. Either ends Chiu’s
      handicap.
  353:
    - Read the small print on both controls.
    - Finish with the computer on B first, and fetch the suit from the cold store on H (803).
    - Hold the suit, explore the controls, and turn the wheel. Never press BOOST.
  354, 69, 72:
    - A tiny key wants a tiny lock.
    - The key is in the cage on L (253), and the tin in the toolbox on M (354), which you reach in
      chapter 3.
    - Combine the key with the tin. What is inside is worth points.
  75:
    - Only one thing in the tower heals a burn like this.
    - The Rainbow dose would, but it is worth 10 points and the burns cost 2. Put up with them.
  74:
    - Full power has changed several places that you have been.
    - The sequencer on F (661) now runs, the power panel on C (373) can lower the alarm, and the
      machine in the core (972) has opened.
