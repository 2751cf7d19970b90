"""A check's report for people. It is plain text, in the form that editors can jump from."""

from collections.abc import Iterator

from tabletime.games.adventure.tools.check import Report


def report_lines(report: Report) -> Iterator[str]:
    yield from map(str, report.problems)
    if report.problems:
        yield ""
    if report.points_lost:
        yield "Steps that can lose points for good:"
        for loss in report.points_lost:
            cards = f"card{'s' * (len(loss.cards) > 1)} {', '.join(loss.cards)}"
            warning = "warned" if loss.warned else "no warning"
            yield f"  {loss.file}:{loss.line}: {loss.step}: loses {cards} ({warning})"
        yield ""
    if report.dead_end and report.dead_end.path:
        yield f"A way into the dead end, for the team {', '.join(report.dead_end.team)}:"
        for number, played in enumerate(report.dead_end.path, 1):
            yield f"  {number:3}. {played.text}"
        yield ""
    counts = report.counts
    yield f"{counts.cards} cards, {counts.locations} locations, {counts.entries} entries."
    yield f"{report.verdict}: {_meaning(report)}"


def _meaning(report: Report) -> str:
    match report.verdict:
        case "proved":
            return "every team can reach an ending from every state that it can get into."
        case "dead-end" if report.dead_end and report.dead_end.path:
            return f"players can get stuck. The cause is the last step. {report.dead_end.cause}."
        case "dead-end":
            return "no ending can be reached from the start."
        case "not-proved":
            return report.reason or ""
        case "invalid":
            errors = sum(problem.severity == "error" for problem in report.problems)
            return f"mend the {errors} error{'s' * (errors > 1)} above, and the proof can run."
