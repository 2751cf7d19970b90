"""The scenarios. Each is one module with a `SCENARIO`, listed here in the lobby's order."""

from tabletime.core import BadInput
from tabletime.files import match_name, suggestion
from tabletime.games.kronologic.rules.scenarios import (
    jewel,
    offline_pairs,
    order_of_time,
    phantom,
    poison,
    secret_code,
)
from tabletime.games.kronologic.rules.scenarios.scenario import Scenario

SCENARIOS: dict[str, Scenario] = {
    module.SCENARIO.id: module.SCENARIO
    for module in (secret_code, offline_pairs, order_of_time, poison, phantom, jewel)
}


def find_scenario(typed: str) -> Scenario:
    if found := match_name(typed, SCENARIOS):
        return SCENARIOS[found]
    raise BadInput(f'There is no scenario "{typed[:40]}". {suggestion(typed, SCENARIOS)}')
