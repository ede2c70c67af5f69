"""The policy that predicts the visitor's act."""

import shutil
from typing import Any

from rasa.core.policies.policy import Policy, PolicyPrediction
from rasa.engine.graph import ExecutionContext
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import ACTION_LISTEN_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.trackers import DialogueStateTracker

from crisisbot.corpus.model import ACTS
from crisisbot.errors import UserError
from crisisbot.plugin.archive import speed_up_archives
from crisisbot.plugin.config import fingerprint, plain_errors, settings_of
from crisisbot.plugin.history import ENGINES, chat_in
from crisisbot.visitor.engine import Engine
from crisisbot.visitor.model import VisitorModel, trained_folder
from crisisbot.visitor.record import OUT_OF_CHARACTER
from crisisbot.visitor.settings import Settings

speed_up_archives()


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.POLICY_WITHOUT_END_TO_END_SUPPORT, is_trainable=True)
class RetrievalPolicy(Policy):
    """Works from the text of the messages, never from their intents, and predicts `utter_<act>`."""

    _engine: Engine

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        return {"priority": 1}

    @classmethod
    def settings(cls, config: dict[str, Any]) -> Settings:
        return settings_of(config)

    @classmethod
    def fingerprint_addon(cls, config: dict[str, Any]) -> str | None:
        return fingerprint(config, cls.settings)

    # Rasa wires `train` from its signature. Leaving out `training_trackers` spares it from generating them.
    def train(self, domain: Domain, **kwargs: Any) -> Resource:
        with plain_errors():
            actions = [f"utter_{act}" for act in (*ACTS, OUT_OF_CHARACTER)]
            if missing := [action for action in actions if action not in domain.action_names_or_texts]:
                raise UserError(f"the domain lacks the responses {', '.join(missing)}.")
            model = trained_folder(self.settings(self.config))
        with self._model_storage.write_to(self._resource) as folder:
            shutil.copytree(model, folder, dirs_exist_ok=True)
        return self._resource

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> "RetrievalPolicy":
        policy = cls(config, model_storage, resource, execution_context)
        with plain_errors(), model_storage.read_from(resource) as folder:
            policy._engine = ENGINES[execution_context.model_id] = Engine(VisitorModel(folder))
        return policy

    def predict_action_probabilities(
        self,
        tracker: DialogueStateTracker,
        domain: Domain,
        rule_only_data: dict[str, Any] | None = None,
        **kwargs: Any,
    ) -> PolicyPrediction:
        action = ACTION_LISTEN_NAME
        if tracker.latest_action_name == ACTION_LISTEN_NAME:
            action = f"utter_{chat_in(tracker, self._engine).prediction.record.act}"
        probabilities = self._default_predictions(domain)
        probabilities[domain.index_for_action(action)] = 1.0
        return self._prediction(probabilities)
