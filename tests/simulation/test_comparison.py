import json
from random import Random
from statistics import fmean

import pytest

import tabletime
from tabletime.core import Outcome
from tabletime.simulation.comparison import Pairs, students_t
from tabletime.simulation.experiment import Result

QUICK = "simulate", "chronos", "--games", 6, "--jobs", 1, "--option", "target=12"


def difference(pairs):
    """Each match is its rounds and its winner."""
    counted = Pairs(seats=2)
    for pair in pairs:
        counted.add(*(Result(Outcome((won,), "target", n), (won,), n, {}) for n, won in pair))
    return counted.difference()


def test_a_difference_is_changed_minus_base_over_the_same_seeds(cli):
    both = json.loads(cli(*QUICK, "--compare", "Target=3", "--json")[1])
    base = json.loads(cli(*QUICK, "--json")[1])
    changed = json.loads(cli(*QUICK[:-1], "target=3", "--json")[1])
    gaps = both.pop("difference")
    assert (both.pop("changed"), both) == (changed, base)
    rounds = gaps["mean_rounds"]
    assert rounds["mean"] == pytest.approx(changed["mean_rounds"] - base["mean_rounds"], abs=0.002)
    assert rounds["low"] < rounds["mean"] < rounds["high"] < 0
    for key in "by_seat", "by_bot":
        for gap, before, after in zip(gaps[key], base[key], changed[key], strict=True):
            assert gap["mean"] == pytest.approx(after["rate"] - before["rate"], abs=0.001)
            assert gap["low"] <= gap["mean"] <= gap["high"]


def test_words_say_what_is_real_and_what_is_noise(cli):
    assert "Real: Mean rounds went from" in cli(*QUICK, "--compare", "round_cap=1")[1]
    same = " ".join(cli(*QUICK, "--compare", "target=12")[1].split())
    assert "No difference is shown to be real. The rest cannot be told from noise" in same


def test_the_interval_of_a_mean_is_students_for_pairs():
    gap = difference([((10, 0), (10 + d, 0)) for d in (1, 2, 3, 4, 5)]).mean_rounds
    assert (gap.mean, gap.low, gap.high) == pytest.approx((3, 1.0368, 4.9632), abs=0.002)


@pytest.mark.parametrize(("freedom", "t"), [(1, 12.706), (2, 4.303), (3, 3.182), (30, 2.042)])
def test_students_t_is_as_tabled(freedom, t):
    assert students_t(0.025, freedom) == pytest.approx(t, rel=0.002)


def test_intervals_cover_the_truth_and_noise_is_seldom_called_real():
    rng = Random(1)

    def match():
        return rng.randrange(10, 40), rng.randrange(2)

    runs = [difference([(match(), match()) for _ in range(30)]) for _ in range(150)]
    for gaps in [run.mean_rounds for run in runs], [run.by_seat[0] for run in runs]:
        assert 0.9 < fmean(gap.low <= 0 <= gap.high for gap in gaps) < 0.99
        assert fmean(gap.verdict == "real" for gap in gaps) < 0.03


@pytest.mark.parametrize(
    ("args", "complaint"),
    [
        (["--compare", "colour=red"], 'no option "colour"'),
        (["--compare", "deny=Agnet"], 'no unit "Agnet" to deny'),
        (["--compare", "target=9", "--games", 1], "two games"),
    ],
)
def test_a_bad_comparison_is_refused_before_any_game(cli, args, complaint):
    status, out, err = cli(*QUICK, *args)
    assert (status, out, complaint in err, "Playing" in err) == (2, "", True, False)


def test_the_saved_samples_are_a_match_of_median_length_and_its_twin(cli, tmp_path):
    folder = tmp_path / "new" / "samples"
    _, out, _ = cli(*QUICK, "--compare", "deny=Explorer", "--save", folder, "--json")
    changed, base = map(tabletime.load_match, sorted(folder.iterdir()))
    assert base.outcome.rounds == json.loads(out)["rounds"]["median"]
    assert (base.view(0).setup.denied, changed.view(0).setup.denied) == (None, "Explorer")
