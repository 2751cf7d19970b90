"""Bots from people's own files. Only the command line names one: no request ever does."""

import ctypes
import importlib.util
import os
import sys
import threading
import traceback
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, wait
from contextlib import redirect_stdout
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from queue import SimpleQueue
from types import ModuleType
from typing import Any

from tabletime.core.errors import BadInput, TabletimeError
from tabletime.core.game import AnyGame

MOVE_SECONDS = 10.0
_LOADING_SECONDS = 60.0


class BotFault(TabletimeError):
    """Somebody's bot raised, hung or played a move that the rules refuse."""

    default_code = "bot-fault"


@dataclass(frozen=True, slots=True)
class BotClass:
    """Where a bot's class is. Each process that needs the class loads it for itself."""

    spec: str
    """As it was typed: "mine.py:First", or "my.module:First"."""
    folder: Path
    """Where it was typed."""
    seconds: float

    @classmethod
    def load(cls, spec: str, seconds: float = MOVE_SECONDS) -> "BotClass":
        """Raises now whatever would keep it from playing."""
        found = cls(spec, Path.cwd(), seconds)
        found._class()
        return found

    @property
    def name(self) -> str:
        return self.spec.rpartition(":")[2]

    def plays(self, game: AnyGame) -> bool:
        """A class may keep to one game, with an attribute such as `game = "chronos"`."""
        only = getattr(self._class(), "game", None)
        return not isinstance(only, str) or only == game.id

    def __call__(self, seed: int) -> "_Watched":
        bot = _call(self.spec, "being built", self.seconds, partial(self._class(), seed))
        return _Watched(self, bot)

    def _class(self) -> Any:
        source = self.spec.rpartition(":")[0]
        if not (source and self.name):
            raise BadInput(f'Name a bot as FILE.py:CLASS or MODULE:CLASS, not "{self.spec}".')
        is_file = source.lower().endswith(".py") or os.sep in source or "/" in source
        path = self.folder / Path(source).expanduser() if is_file else None
        if path and not path.is_file():
            raise BadInput(f'The bot "{self.spec}" has no file at {path}.', code="no-such-bot")
        load = partial(_run_file, path) if path else partial(_import, source, self.folder)
        names = vars(_call(self.spec, "loading", _LOADING_SECONDS, load))
        bots = [
            n for n, kind in names.items() if isinstance(kind, type) and hasattr(kind, "choose")
        ]
        if self.name not in bots:
            known = f" It has: {', '.join(bots)}." if bots else ""
            raise BadInput(
                f'{source} has no class "{self.name}" with a method choose(view, actions).{known}',
                code="no-such-bot",
            )
        return names[self.name]


def with_bots(game: AnyGame, bots: Mapping[str, BotClass]) -> AnyGame:
    """A copy of the game that also has these levels."""
    if bots:
        game = copy(game)
        game.own_bots = dict(bots)
    return game


def offering(games: Sequence[AnyGame], specs: Sequence[str]) -> list[AnyGame]:
    """The games as a server has them, with each bot under the name of its class."""
    bots: dict[str, BotClass] = {}
    for bot in map(BotClass.load, dict.fromkeys(specs)):
        if bot.name in bots or any(bot.name in ("random", *game.bot_levels) for game in games):
            raise BadInput(f'Two bots are called "{bot.name}". Rename the class of "{bot.spec}".')
        if not any(map(bot.plays, games)):
            known = ", ".join(game.id for game in games)
            raise BadInput(f'The `game` of the bot "{bot.spec}" should be one of: {known}.')
        bots[bot.name] = bot
    return [with_bots(game, {n: b for n, b in bots.items() if b.plays(game)}) for game in games]


class _Watched:
    def __init__(self, source: BotClass, bot: Any) -> None:
        self._source = source
        self._bot = bot

    def choose(self, view: Any, actions: Sequence[Any]) -> Any:
        # The bot gets a list of its own, to sort or shuffle as it likes.
        think = partial(self._bot.choose, view, list(actions))
        return _call(self._source.spec, "choosing a move", self._source.seconds, think)


def illegal_move(spec: str, bot: object, action: object, refusal: TabletimeError) -> BotFault:
    """`choose` has returned by now, so all that is left of its traceback is where it begins."""
    code = getattr(bot._bot.choose, "__code__", None) if isinstance(bot, _Watched) else None
    where = code and f'\n  File "{code.co_filename}", line {code.co_firstlineno}, in choose'
    played = repr(action)[:300]
    return BotFault(f'The bot "{spec}" played an illegal move: {played}. {refusal}{where or ""}')


@cache
def _run_file(path: Path) -> ModuleType:
    """As when Python runs a script, the file can import its neighbours."""
    sys.path.append(str(path.parent))
    spec = importlib.util.spec_from_file_location(f"own_bot_{len(sys.modules)}", path)
    if spec is None or spec.loader is None:
        raise ImportError("The name of a Python file ends in .py.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _import(name: str, folder: Path) -> ModuleType:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    return importlib.import_module(name)


_Job = tuple[Callable[[], Any], Future[Any]]


@cache
def _thinker() -> tuple[int, SimpleQueue[_Job]]:
    """The thread that runs people's code, so that ours can stop waiting for it on any system."""
    jobs: SimpleQueue[_Job] = SimpleQueue()

    def work() -> None:
        while True:
            job, result = jobs.get()
            try:
                result.set_result(job())
            except _Abandoned:
                return
            except BaseException as error:
                result.set_exception(error)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    return thread.ident or 0, jobs


class _Abandoned(BaseException):
    """Raised inside a bot that has run out of time, to stop it."""


def _call(spec: str, doing: str, seconds: float, job: Callable[[], Any]) -> Any:
    thread, jobs = _thinker()
    result: Future[Any] = Future()
    # What a bot prints must not get into a JSON report.
    with redirect_stdout(sys.stderr):
        jobs.put((job, result))
        finished = wait([result], seconds).done
    if not finished:
        stack = _theirs(traceback.extract_stack(sys._current_frames()[thread]))
        _thinker.cache_clear()
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread), ctypes.py_object(_Abandoned)
        )
        raise BotFault(f'The bot "{spec}" hung: it was still {doing} after {seconds:g} s.\n{stack}')
    if error := result.exception():
        stack = _theirs(traceback.extract_tb(error.__traceback__))
        cause = "".join(traceback.format_exception_only(error)).rstrip()
        raise BotFault(f'The bot "{spec}" raised an error while {doing}.\n{stack}\n{cause}')
    return result.result()


def _theirs(stack: traceback.StackSummary) -> str:
    """Without the frames of ours that lead up to the bot's."""
    ours = [n for n, frame in enumerate(stack) if frame.filename == __file__]
    frames = [f for f in stack[max(ours, default=-1) + 1 :] if "importlib" not in f.filename]
    lines = traceback.StackSummary.from_list(frames).format()
    return "".join(["Traceback (most recent call last):\n", *lines]).rstrip()
