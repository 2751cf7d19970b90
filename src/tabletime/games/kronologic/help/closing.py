"""What a player takes away from a case that is over: an entry for their record, and a challenge."""

from collections import Counter
from datetime import date

from tabletime.core import BadInput
from tabletime.games.kronologic.cases.challenge import keepsake_of, seal
from tabletime.games.kronologic.help import review
from tabletime.games.kronologic.help.record import HABITS, Entry, written
from tabletime.games.kronologic.model.options import Score
from tabletime.games.kronologic.wire import review as wire
from tabletime.games.kronologic.wire.help import Appraisal, NoParams, ReviewRequest, ReviewStep


def closing(frames: review.Frames, seat: int | None, params: NoParams) -> wire.Closing:
    state = frames[-1].state
    verdicts = review.verdicts(frames, seat, params).seats
    return wire.Closing(state.solution, verdicts, keepsake_of(state.setup.case))


def challenge(
    frames: review.Frames, seat: int | None, request: wire.ChallengeRequest
) -> wire.Sealed:
    setup = frames[-1].state.setup
    score = _score(frames, seat, request.name) if seat is not None and request.name else None
    return wire.Sealed(seal(setup.case, setup.origin, score))


def entry(frames: review.Frames, seat: int | None, request: wire.EntryRequest) -> wire.KeptEntry:
    if seat is None:
        raise BadInput("Only a player has a result to keep.", code="players-only")
    state, score = frames[-1].state, _score(frames, seat, "")
    setup, briefing = state.setup, state.ruleset.briefing
    report = review.review(frames, seat, ReviewRequest())
    wasted = Counter(_waste(step, step.appraisal) for step in report.steps if step.appraisal)
    time, visits, known, needless = (wasted[kind] for kind in HABITS)
    is_first_attempt = not state.is_practice(seat) and setup.origin.kind != "guided"
    found = Entry(
        when=request.now,
        scenario=briefing.id if isinstance(setup.case.scenario, str) else briefing.title,
        level=setup.case.level,
        result=score.medal or ("solved" if score.solved else "unsolved"),
        questions=score.questions,
        par=review.par(frames, seat, NoParams()).par,
        accuracy=report.accuracy,
        rated=state.solo and state.over and is_first_attempt,
        unaided=score.proved and not score.used_hints,
        daily=date.fromisoformat(setup.origin.daily) if setup.origin.daily else None,
        wasted=(time, visits, known, needless),
    )
    return wire.KeptEntry(written(found))


def _score(frames: review.Frames, seat: int, name: str) -> Score:
    state = frames[-1].state
    me, proved = state.players[seat], review.verdicts(frames, seat, NoParams()).seats[seat].proved
    solved = me.status == "won"
    return Score(name, solved, me.questions, state.medal(seat), proved, me.used_hints, state.solo)


def _waste(step: ReviewStep, appraisal: Appraisal) -> str | None:
    if appraisal.grade == "weak":
        return "time" if step.card.question.time else "visits"
    return {"wasted": "known", "needless": "needless"}.get(appraisal.grade)
