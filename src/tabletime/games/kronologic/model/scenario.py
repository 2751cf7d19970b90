"""A scenario, as its file states it and as a case stores it. See docs/kronologic-scenarios.md."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from tabletime.games.kronologic.model.board import Board, Medals

Domain = Literal["characters", "places", "symbols", "times"]

_Name = Annotated[str, Field(min_length=1, max_length=40)]
_Sentence = Annotated[str, Field(min_length=1, max_length=200)]
_Paragraph = Annotated[str, Field(min_length=1, max_length=1000)]
_Expression = Annotated[str, Field(min_length=1, max_length=2000)]
_Questions = Annotated[int, Field(ge=1, le=999)]


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", serialize_by_alias=True, use_attribute_docstrings=True
    )


class Role(_Part):
    """A name for one character, place or symbol of the board."""

    character: _Name | None = None
    place: _Name | None = None
    symbol: _Name | None = None


class Statement(_Part):
    expression: _Expression = Field(alias="is")
    because: _Sentence | None = None
    """The part of the rule that a hint quotes when it argues from this."""


class Definition(Statement):
    says: _Sentence | None = None
    """How a hint states this fact, with each {argument} filled in. It also gives a table."""
    denies: _Sentence | None = None
    """How a hint states that it is false."""
    title: _Name | None = None
    """The heading of its table on the note sheet."""
    grid: _Name | None = None
    """The id under which notes in that table are stored. By default, the definition's name."""
    moment: _Sentence | None = None
    """What the ending points out, at each Time at which this is true."""


class AnswerPart(_Part):
    one: Domain | None = None
    """The single `it` that fits."""
    some: Domain | None = None
    """Every `it` that fits, in any order."""
    sequence: Domain | None = None
    """For each position `n` from 1 to `length`, the `it` that fits. None comes twice."""
    pairs: Domain | None = None
    """Each `it`, with the one `other` that fits."""
    order: Literal["times"] | None = None
    """The true order of shuffled Times. It takes no `where`."""
    where: _Expression | None = None
    length: Annotated[int, Field(ge=1, le=8)] | None = None
    """How many things a `sequence` has, or a `some` if that is fixed."""
    label: _Name | None = None
    """What the answer form calls this part."""


class Level(_Part):
    given: Annotated[int, Field(ge=0, le=35)]
    """How many positions are starting information: Time 1 first, then other Times."""
    par: tuple[_Questions, _Questions]
    """The least and greatest par of a rated case."""
    gold: _Questions | None = None
    silver: _Questions | None = None

    @property
    def medals(self) -> Medals:
        """From the band, where no limits are stated: a case's own par would tell of its paths."""
        usual = Medals.for_par(sum(self.par) / 2)
        return Medals(self.gold or usual.gold, self.silver or usual.silver)


class ScenarioText(_Part):
    """All but the board, which a file spells otherwise than a saved match."""

    format: Literal["tabletime-scenario/1"] = "tabletime-scenario/1"
    id: Annotated[str, Field(pattern=r"^[\w-]{1,40}$")]
    title: Annotated[str, Field(min_length=1, max_length=60)]
    story: _Paragraph | None = None
    rule: _Paragraph
    """In words, all that `holds` says."""
    question: _Sentence
    ending: _Sentence | None = None
    """The answer as a sentence, with each part's {key} filled in."""
    poster: _Name | None = None
    """The place whose picture stands for the scenario."""
    published: bool = False
    """The rule comes from a printed box."""
    may_stay: bool = False
    """A character may also stay where it is from one Time to the next."""
    shuffled: bool = False
    """The Times came in another order than their numbers, except that Time 1 came first."""
    roles: Annotated[dict[_Name, Role], Field(max_length=20)] = {}
    define: Annotated[dict[_Sentence, _Expression | Definition], Field(max_length=50)] = {}
    """`name(arguments): expression`."""
    holds: Annotated[tuple[_Expression | Statement, ...], Field(max_length=50)] = ()
    """What is true in every case."""
    answer: Annotated[dict[_Name, AnswerPart], Field(max_length=6)]
    levels: Annotated[tuple[Level, ...], Field(min_length=5, max_length=5)] | None = None
    """Measured when left out. `tabletime kronologic check` prints them."""


class Scenario(ScenarioText):
    board: str | Board

    def __hash__(self) -> int:
        return hash((self.id, self.rule))
