"""A code lock: what it takes, and what each answer leads to."""

from dataclasses import dataclass

from tabletime.files import fold
from tabletime.games.adventure.model.conditions import Condition, Reference

_LONGEST_CODE = 40


def plain_code(typed: str) -> str:
    return fold(typed).replace(" ", "")


@dataclass(frozen=True)
class Lock:
    prompt: str
    condition: Condition
    answers: dict[str, str]
    """By `plain_code`."""
    wrong: str
    clues: tuple[str, ...] = ()
    """The entries that a team must read to work it out."""

    def refusal(self, typed: str) -> str | None:
        """Why this is no code at all, if it is none. It says nothing of the answers."""
        fits = plain_code(typed) and len(typed) <= _LONGEST_CODE and typed.isprintable()
        return None if fits else f"Type a code of 1 to {_LONGEST_CODE} characters."

    def entry_for(self, typed: str) -> str:
        return self.answers.get(plain_code(typed), self.wrong)

    def attempts(self) -> dict[str, str]:
        """For each entry that a code can lead to, one that does. The wrong one comes last."""
        wrong = next(str(n) for n in range(len(self.answers) + 1) if str(n) not in self.answers)
        codes = [*self.answers, wrong]
        return {self.entry_for(code): code for code in [*codes, *reversed(codes)]}

    def references(self) -> list[Reference]:
        named = {"answers": self.answers.values(), "wrong": [self.wrong], "clues": self.clues}
        entries = (Reference("entry", id, (key,)) for key, ids in named.items() for id in ids)
        return [*entries, *self.condition.references("if")]
