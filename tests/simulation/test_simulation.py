import pytest

from tabletime.core import BadInput, Outcome
from tabletime.simulation import experiment as experiments
from tabletime.simulation import terminal
from tabletime.simulation.experiment import Experiment, Result
from tabletime.simulation.report import Rounds, WinRate, summarise
from tabletime.simulation.runner import run
from tests.dice_duel import GAME, DiceDuel


def duel(bots=("easy", "easy"), target=10, seed=1, game=GAME):
    return Experiment.of(game, {"target": target}, bots, seed)


def report_of(experiment, games, jobs=1):
    return summarise(experiment, run(experiment, games, jobs))


def test_bots_rotate_through_the_seats():
    # Any roll reaches 1, so seat 0 always wins, whoever sits there.
    report = report_of(duel(["easy"] * 3, target=1), games=7)
    assert [seat.wins for seat in report.by_seat] == [7, 0, 0]
    assert report.wins == (3, 2, 2)


def test_a_win_goes_to_the_bot_that_earned_it():
    class Waver:
        def choose(self, view, actions):
            return {"type": "guess", "secret": 0}

    class Uneven(DiceDuel):
        def bot(self, level, seed):
            return Waver() if level == "easy" else super().bot(level, seed)

    report = report_of(duel(["easy", "medium", "easy"], game=Uneven()), games=9)
    assert report.wins == (0, 9, 0)
    assert [seat.wins for seat in report.by_seat] == [3, 3, 3]


def test_the_seed_decides_the_result_and_the_core_count_does_not():
    alone = report_of(duel(), games=40)
    assert report_of(duel(), games=40, jobs=2) == alone
    assert report_of(duel(seed=2), games=40).rounds != alone.rounds


def test_a_game_that_never_ends_is_called_off(monkeypatch):
    monkeypatch.setattr(experiments, "MOST_MOVES", 25)
    report = report_of(duel(target=10**6), games=2)
    assert report.endings == {"unfinished": 2}
    assert (report.wins, report.mean_rounds, report.mean_moves) == ((0, 0), 25, 25)


@pytest.mark.parametrize(
    ("bots", "complaint"), [(["easy"], "seats 2 to 3"), (["easy", "sly"], "no 'sly' bot")]
)
def test_a_table_that_cannot_be_played_is_refused_before_any_game(bots, complaint):
    with pytest.raises(BadInput, match=complaint):
        duel(bots)


@pytest.mark.parametrize(
    ("wins", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 10, 0.0, 0.2775), (10, 10, 0.7225, 1.0)],
)
def test_intervals_are_wilsons(wins, games, low, high):
    assert WinRate.of(wins, games) == WinRate(wins, wins / games, low, high)


def test_percentiles_are_lengths_that_occurred():
    rounds = Rounds.of(list(range(100, 0, -1)))
    assert (rounds.min, rounds.p5, rounds.median, rounds.p95, rounds.max) == (1, 5, 50, 95, 100)
    assert Rounds.of([7]) == Rounds(7, 7, 7, 7, 7, {7: 1})


def test_tallies_add_up_and_keep_their_unused_rows():
    won = Outcome((0,), "target", 3)
    tallies = [{"Dice": {"six": 2, "one": 0}, "Wins by hat": {"red": wins}} for wins in (1, 0)]
    report = summarise(duel(), [Result(won, (0,), 3, tally) for tally in tallies])
    assert report.tally == {"Dice": {"six": 4, "one": 0}, "Wins by hat": {"red": 1}}
    assert report.tally_rates == {"Wins by hat": {"red": WinRate.of(1, 2)}}


def test_names_reach_the_terminal_as_plain_text(capsys):
    result = Result(Outcome((), "draw", 1), (), 1, {"[/Units]": {"[red]Spy\x1b[2J": 1}})
    terminal.show(summarise(duel(), [result]), "Dice Duel")
    shown = capsys.readouterr().out
    assert "[/Units]" in shown
    assert "[red]Spy [2J" in shown
