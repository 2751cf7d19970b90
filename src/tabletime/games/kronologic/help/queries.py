"""The named queries. Each imports its module when it runs, as those load the solver."""

from dataclasses import dataclass
from importlib import import_module

from tabletime.core import BadInput, Query
from tabletime.games.kronologic.model.options import Options
from tabletime.games.kronologic.wire import box, review
from tabletime.games.kronologic.wire import help as wire
from tabletime.games.kronologic.wire.catalogue import ScenarioEntry
from tabletime.games.kronologic.wire.view import View


@dataclass(frozen=True, slots=True)
class _Late:
    """Imports a query and runs it. During play, the seat must have opened its hints."""

    module: str
    function: str

    def __call__(self, subject: object, seat: int | None, params: object) -> object:
        if isinstance(subject, View) and subject.phase != "over" and subject.hints != "open":
            why = (
                "Choose to use hints first."
                if subject.hints == "locked"
                else "Hints are off at this table."
            )
            raise BadInput(why, code="no-hints")
        run = getattr(import_module(f"{__package__}.{self.module}"), self.function)
        return run(subject, seat, params)


QUERIES = {
    "hint": Query("view", _Late("hints", "hint"), wire.HintRequest, wire.Hint),
    "suggest": Query("view", _Late("advice", "suggest"), wire.NoParams, wire.Suggestion),
    "check": Query("view", _Late("checking", "check"), wire.CheckRequest, wire.SheetCheck),
    "verdicts": Query("match", _Late("review", "verdicts"), wire.NoParams, wire.Verdicts),
    "review": Query("match", _Late("review", "review"), wire.ReviewRequest, wire.Review),
    "par": Query("match", _Late("review", "par"), wire.NoParams, wire.Par),
    "closing": Query("match", _Late("closing", "closing"), wire.NoParams, review.Closing),
    "challenge": Query(
        "match", _Late("closing", "challenge"), review.ChallengeRequest, review.Sealed
    ),
    "entry": Query("match", _Late("closing", "entry"), review.EntryRequest, review.KeptEntry),
    "record": Query(
        "nothing", _Late("record", "record"), review.RecordRequest, review.PlayerRecord
    ),
    "preview": Query("nothing", _Late("preview", "preview"), Options, box.Preview),
    "scenario": Query("nothing", _Late("preview", "scenario"), box.ScenarioRequest, ScenarioEntry),
    "seal": Query("nothing", _Late("preview", "seal"), Options, review.Sealed),
    "printout": Query("nothing", _Late("printout", "printout"), review.Sealed, box.Printout),
    "box": Query("nothing", _Late("companion", "view"), box.Box, View),
    "box-hint": Query("nothing", _Late("companion", "hint"), box.BoxHelpRequest, wire.Hint),
    "box-check": Query("nothing", _Late("companion", "check"), box.BoxHelpRequest, wire.SheetCheck),
    "box-suggest": Query(
        "nothing", _Late("companion", "suggest"), box.BoxHelpRequest, wire.Suggestion
    ),
}
