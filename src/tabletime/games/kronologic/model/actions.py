"""What players do."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from tabletime.games.kronologic.model.case import Answer, Question


@dataclass(frozen=True, slots=True)
class Ask:
    """Exactly two of `character`, `time` and `place` are set."""

    character: str | None = None
    time: int | None = None
    place: str | None = None
    type: Literal["ask"] = "ask"

    @property
    def question(self) -> Question:
        return Question(self.character, self.time, self.place)


@dataclass(frozen=True, slots=True)
class Announce:
    """Announce an answer, in or out of turn, or lock one in after someone else has announced."""

    answer: Answer
    type: Literal["answer"] = "answer"

    def __hash__(self) -> int:
        return hash(frozenset(self.answer.items()))


@dataclass(frozen=True, slots=True)
class Decline:
    """Give no answer this time, and stay in the game."""

    type: Literal["decline"] = "decline"


@dataclass(frozen=True, slots=True)
class UseHints:
    """Open the hints for the rest of the game. It takes no turn, and everyone is told."""

    type: Literal["use-hints"] = "use-hints"


@dataclass(frozen=True, slots=True)
class Practise:
    """Own up to having tried this case before, as the option `practice` does. Never listed."""

    type: Literal["practice"] = "practice"


@dataclass(frozen=True, slots=True)
class Pass:
    """Lose a turn. Only a timer or the host's skip does this."""

    type: Literal["pass"] = "pass"


Action = Annotated[
    Ask | Announce | Decline | UseHints | Practise | Pass, Field(discriminator="type")
]
