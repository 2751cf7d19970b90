"""A code lock: how it is worked, and what each answer leads to."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tabletime.files import fold
from tabletime.games.adventure.model.conditions import Condition, Reference

ControlKind = Literal["dial", "slider", "question", "switches", "order", "wires"]

_LONGEST_TYPED, _LONGEST_SETTING = 40, 400


def plain_code(typed: str) -> str:
    return fold(typed).replace(" ", "")


@dataclass(frozen=True)
class ControlValue:
    name: str
    art: str | None = None


@dataclass(frozen=True)
class Control:
    """A part of a lock that is worked by hand. Its setting is some names, joined by commas."""

    kind: ControlKind
    label: str
    values: tuple[ControlValue, ...]
    count: int
    """How many different values a setting has. Switches have 0, for any number."""
    ends: tuple[str, ...] = ()
    """The loose ends of wires, each of which gets a value."""

    def read(self, setting: str) -> list[str] | None:
        """The names in a plain setting, or None if the control cannot be set so."""
        names = {plain_code(value.name): value.name for value in self.values}
        picked = setting.split(",")
        if self.kind == "switches":
            fits = picked == [name for name in names if name in picked]
        else:
            fits = len(names.keys() & picked) == len(picked) == self.count
        return [names[name] for name in picked] if fits else None


@dataclass(frozen=True)
class Lock:
    prompt: str
    condition: Condition
    answers: dict[str, str]
    """By `plain_code`."""
    wrong: str
    clues: tuple[str, ...] = ()
    """The entries that a team must read to work it out."""
    text: str = ""
    controls: tuple[Control, ...] = ()
    """Without any, it is a keypad. Their settings are joined by semicolons."""

    @property
    def longest(self) -> int:
        return _LONGEST_SETTING if self.controls else _LONGEST_TYPED

    def refusal(self, typed: str) -> str | None:
        """Why this is no code at all, if it is none. It says nothing of the answers."""
        fits = plain_code(typed) and len(typed) <= self.longest and typed.isprintable()
        return None if fits else f"Type a code of 1 to {self.longest} characters."

    def entry_for(self, typed: str) -> str:
        return self.answers.get(plain_code(typed), self.wrong)

    def spelt(self, answer: str) -> str | None:
        """An answer as the controls send it, or None if they cannot."""
        if not self.controls:
            return answer
        parts = answer.split(";")
        settings = [control.read(part) for control, part in zip(self.controls, parts, strict=False)]
        if len(parts) != len(self.controls) or None in settings:
            return None
        return "; ".join(", ".join(names or ()) for names in settings)

    def attempts(self) -> dict[str, str]:
        """For each entry that a code can lead to, one that does. The wrong one comes last."""
        wrong = next(str(n) for n in range(len(self.answers) + 1) if str(n) not in self.answers)
        codes = [*(self.spelt(answer) or answer for answer in self.answers), wrong]
        return {self.entry_for(code): code for code in [*codes, *reversed(codes)]}

    def art(self) -> list[str]:
        return [value.art for control in self.controls for value in control.values if value.art]

    def references(self) -> list[Reference]:
        named = {"answers": self.answers.values(), "wrong": [self.wrong], "clues": self.clues}
        entries = (Reference("entry", id, (key,)) for key, ids in named.items() for id in ids)
        art = (Reference("art", name, ("controls",)) for name in self.art())
        return [*entries, *art, *self.condition.references("if")]

    def faults(self) -> Iterator[tuple[str, str, str]]:
        """Each with its field, and its repair."""
        for control in self.controls:
            names = [plain_code(value.name) for value in control.values]
            about = f'"{control.label}"'
            if len(set(names)) < max(2, len(names)):
                yield "controls", f"{about} repeats a value, or has under two.", "List each once."
            elif any(not name or {",", ";"} & set(name) for name in names):
                yield (
                    "controls",
                    f'{about} has a value with "," or ";", or an empty one.',
                    "Rename it.",
                )
            elif control.kind != "switches" and not 1 <= control.count <= len(names):
                yield (
                    "controls",
                    f"{about} takes {control.count} of {len(names)} values.",
                    "Add values.",
                )
        widest = sum(len(value.name) + 2 for control in self.controls for value in _widest(control))
        if widest > self.longest:
            yield (
                "controls",
                f"a setting could pass {self.longest} characters.",
                "Shorten the names.",
            )
        for answer in (answer for answer in self.answers if self.spelt(answer) is None):
            fix = 'Join a control\'s values with "," (switches as listed), and controls with ";".'
            yield "answers", f'the controls cannot be set to "{answer}".', fix


def _widest(control: Control) -> list[ControlValue]:
    return sorted(control.values, key=lambda value: -len(value.name))[: control.count or None]
