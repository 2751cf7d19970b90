"""What the options form can offer."""

from dataclasses import dataclass

from tabletime.core import Upload


@dataclass(frozen=True, slots=True)
class Role:
    id: str
    name: str
    role: str


@dataclass(frozen=True, slots=True)
class ModeListing:
    id: str
    name: str
    text: str
    recommended: bool
    minutes: int | None
    problems: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Listing:
    name: str
    title: str
    blurb: str
    author: str
    minutes: int | None
    characters: tuple[Role, ...]
    built_in: bool
    problems: tuple[str, ...]
    """Why it cannot be played, if it cannot."""
    modes: tuple[ModeListing, ...] = ()
    """The story first. There is no choice to offer if it is alone."""


@dataclass(frozen=True, slots=True)
class Catalogue:
    adventures: tuple[Listing, ...]


@dataclass(frozen=True, slots=True)
class PreviewRequest:
    file: Upload


@dataclass(frozen=True, slots=True)
class Preview:
    """An uploaded zip, before any table is opened with it."""

    listing: Listing
    cover: str | None
    """A data: URL."""
    warnings: tuple[str, ...]
