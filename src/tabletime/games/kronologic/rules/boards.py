"""The built-in boards. Babylon's passages and symbols are ours, as its rulebook shows no map."""

from tabletime.games.kronologic.model.case import Board, Place

BABYLON = Board(
    id="babylon",
    name="Babylon 2500",
    characters=("Architect", "Botanist", "Cyborg", "Legend", "Regent", "Stylist"),
    places=(
        Place("Amphitheatre", ("Garden", "Market"), ("Eye", "Wave")),
        Place("Garden", ("Amphitheatre", "Market", "Palace"), ("Sun", "Star")),
        Place("Incubator", ("Palace", "Station"), ("Moon", "Key")),
        Place("Market", ("Amphitheatre", "Garden", "Station"), ("Sun", "Wave")),
        Place("Palace", ("Garden", "Incubator", "Station"), ("Moon", "Eye")),
        Place("Station", ("Incubator", "Market", "Palace"), ("Star", "Key")),
    ),
    symbols=("Sun", "Moon", "Star", "Eye", "Key", "Wave"),
    times=6,
    questioned="character",
)

PARIS = Board(
    id="paris",
    name="Paris 1920",
    characters=("Adventurer", "Baroness", "Chauffeur", "Detective", "Journalist", "Servant"),
    places=(
        Place("Foyer", ("Staircase", "Gallery")),
        Place("Staircase", ("Foyer", "Gallery")),
        Place("Gallery", ("Foyer", "Staircase", "Stage")),
        Place("Stage", ("Gallery", "Music Hall", "Dance Hall")),
        Place("Music Hall", ("Stage", "Dance Hall")),
        Place("Dance Hall", ("Stage", "Music Hall")),
    ),
    symbols=(),
    times=6,
    questioned="place",
)

BOARDS = {board.id: board for board in (BABYLON, PARIS)}
BOARD_TITLES = {id: board.name for id, board in BOARDS.items()}
