"""With any method but the default, a scenario is built at its first message, and every other chat waits meanwhile."""

from crisisbot.visitor.engine import Engine

# Up to this many role-play messages the wait is a fraction of a second, and a quick start is worth more.
_LARGE = 3000


def build_large_scenarios(engine: Engine) -> None:
    if engine.model.settings.method == "tuned":
        return
    for name, scenario in engine.model.bank.scenarios.items():
        if sum(len(roleplay.messages) for roleplay in scenario.roleplays) > _LARGE:
            engine.respond(engine.start(name), "Hi, what is going on?")
