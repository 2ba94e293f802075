"""Running a machine. DICELESS_EXAMPLES=100 plays a hundred times as many games."""

import os
from collections import Counter
from random import Random

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, run_state_machine_as_test

SEEDS = st.integers(0, 2**32)
SCALE = int(os.environ.get("DICELESS_EXAMPLES", "1"))


class Machine(RuleBasedStateMachine):
    """Each step's seed picks a move that fits the game so far, which Hypothesis's own draws would rarely do."""

    def __init__(self, system, reached):
        super().__init__()
        self.system, self.reached, self.random = system, reached, Random(0)

    def reseed(self, seed):
        """Mixed with what came before, because Hypothesis likes to repeat a number."""
        self.random.seed(f"{seed} {self.random.random()}")


def run(machine, system, games, steps):
    """Gives a count of what the games reached."""
    reached = Counter()
    run_state_machine_as_test(
        lambda: machine(system, reached),
        settings=settings(
            max_examples=games * SCALE,
            stateful_step_count=steps,
            derandomize=True,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        ),
    )
    return reached
