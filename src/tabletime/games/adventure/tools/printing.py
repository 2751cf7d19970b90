"""A check's report for people. It is plain text, in the form that editors can jump from."""

from collections.abc import Iterator

from tabletime.core.words import counted
from tabletime.files import Problem
from tabletime.files.names import spelled_out
from tabletime.games.adventure.tools.check import Report, Trap

_ALWAYS = "from every state that it can get into"
_REACHABLE = {
    True: f"a winning ending {_ALWAYS}.",
    False: f"an ending {_ALWAYS}, but not always a winning one.",
    None: f"an ending {_ALWAYS}. Whether it can always win is not settled.",
}


def report_lines(report: Report) -> Iterator[str]:
    """The worst mode comes last, where the eye falls. A problem that modes share is told once."""
    told: set[Problem] = set()
    for part in (*report.other_modes, report):
        if report.other_modes:
            yield f"== Mode {part.mode}"
        yield from map(spelled_out, _mode_lines(part, [p for p in part.problems if p not in told]))
        told.update(part.problems)
        if part is not report:
            yield ""


def _mode_lines(report: Report, problems: list[Problem]) -> Iterator[str]:
    yield from map(str, problems)
    if problems:
        yield ""
    if report.points_lost:
        yield "Steps that can lose points for good:"
        for loss in report.points_lost:
            cards = ", ".join(
                f"{card} ({counted(points, 'point')})" for card, points in loss.cards.items()
            )
            warning = "warned" if loss.warned else "no warning"
            yield f"  {loss.file}:{loss.line}: {loss.step}: loses {cards}; {warning}"
        yield ""
    yield from _way("A way into the dead end", report.dead_end)
    if report.closed_win != report.dead_end:
        yield from _way("A way to lose the win", report.closed_win)
    counts = report.counts
    entries = counted(counts.entries, "entry", "entries")
    yield f"{counted(counts.cards, 'card')}, {counted(counts.locations, 'location')}, {entries}."
    yield f"{report.verdict}: {_meaning(report)}"
    if report.verdict == "proved" and not report.passes:
        yield "But a walkthrough does not replay."


def _way(heading: str, trap: Trap | None) -> Iterator[str]:
    if trap and trap.path:
        yield f"{heading}, for the team {', '.join(trap.team)}:"
        for number, played in enumerate(trap.path, 1):
            yield f"  {number:3}. {played.text}"
        yield ""


def _meaning(report: Report) -> str:
    match report.verdict:
        case "proved":
            return f"every team can reach {_REACHABLE[report.winnable]}"
        case "dead-end" if report.dead_end and report.dead_end.path:
            return "players can get stuck. The last step above is the cause."
        case "dead-end":
            return "no ending can be reached from the start."
        case "not-proved":
            return report.reason or ""
        case "invalid":
            errors = sum(problem.severity == "error" for problem in report.problems)
            return f"mend the {counted(errors, 'error')} above, and the proof can run."
