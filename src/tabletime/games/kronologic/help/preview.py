"""What the options form asks about the case that it has chosen, before there is a table."""

from random import Random

from tabletime.core import Library
from tabletime.core.start import secret_seed
from tabletime.games.kronologic.cases import challenge, choice
from tabletime.games.kronologic.cases.authored import with_levels
from tabletime.games.kronologic.model.options import Options, Setup
from tabletime.games.kronologic.rules.scenarios import scenario_of
from tabletime.games.kronologic.wire.box import Preview, ScenarioRequest
from tabletime.games.kronologic.wire.catalogue import ScenarioEntry
from tabletime.games.kronologic.wire.review import Sealed


def preview(library: Library, seat: None, options: Options) -> Preview:
    setup = _setup(options, library)
    case, keepsakes = setup.case, [challenge.keepsake_of(setup.case)]
    if options.case is not None:
        # The page files it under its paths too, which only the file's owner may be told.
        keepsakes.append(f"file-{scenario_of(case.scenario).id}-{challenge.path_digits(case)}")
    labels = choice.setup_labels(setup)
    return Preview(
        labels, setup.origin, case.medals, setup.challenger, tuple(keepsakes), setup.table_medals
    )


def scenario(library: Library, seat: None, request: ScenarioRequest) -> ScenarioEntry:
    return choice.scenario_entry(with_levels(choice.chosen_scenario(request.file, library)))


def seal(library: Library, seat: None, options: Options) -> Sealed:
    setup = _setup(options, library)
    return Sealed(challenge.seal(setup.case, setup.origin))


def _setup(options: Options, library: Library) -> Setup:
    choice.check_one_source(options)
    return choice.prepare(options, library, Random(secret_seed()), None)
