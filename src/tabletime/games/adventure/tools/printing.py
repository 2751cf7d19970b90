"""A check's report for people. It is plain text, in the form that editors can jump from."""

from collections.abc import Iterator

from tabletime.core.words import counted
from tabletime.games.adventure.tools.check import Report


def report_lines(report: Report) -> Iterator[str]:
    yield from map(str, report.problems)
    if report.problems:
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
    if report.dead_end and report.dead_end.path:
        yield f"A way into the dead end, for the team {', '.join(report.dead_end.team)}:"
        for number, played in enumerate(report.dead_end.path, 1):
            yield f"  {number:3}. {played.text}"
        yield ""
    counts = report.counts
    entries = counted(counts.entries, "entry", "entries")
    yield f"{counted(counts.cards, 'card')}, {counted(counts.locations, 'location')}, {entries}."
    yield f"{report.verdict}: {_meaning(report)}"


def _meaning(report: Report) -> str:
    match report.verdict:
        case "proved":
            return "every team can reach an ending from every state that it can get into."
        case "dead-end" if report.dead_end and report.dead_end.path:
            return "players can get stuck. The last step above is the cause."
        case "dead-end":
            return "no ending can be reached from the start."
        case "not-proved":
            return report.reason or ""
        case "invalid":
            errors = sum(problem.severity == "error" for problem in report.problems)
            return f"mend the {counted(errors, 'error')} above, and the proof can run."
