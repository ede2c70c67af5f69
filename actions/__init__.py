"""rasa-sdk actions, for teams whose Rasa cannot load the policy. docs/actions.md shows the set-up."""

import os

# rasa-sdk reads this after it has imported the actions, and would otherwise listen on every interface.
os.environ.setdefault("SANIC_HOST", "127.0.0.1")
