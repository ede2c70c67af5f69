from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel
from crisisbot.visitor.settings import Settings
from crisisbot.web import warming


def test_only_large_scenarios_are_built_ahead(monkeypatch):
    engine = Engine(VisitorModel.trained(Settings(method="tfidf")))
    warming.build_large_scenarios(engine)
    assert engine.model.responder.cache_info().currsize == 0
    sizes = [sum(len(each.messages) for each in one.roleplays) for one in engine.model.bank.scenarios.values()]
    monkeypatch.setattr(warming, "_LARGE", max(sizes) - 1)
    warming.build_large_scenarios(engine)
    assert engine.model.responder.cache_info().currsize == sizes.count(max(sizes))
