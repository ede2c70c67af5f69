"""What a counselor's message does to the visitor: trust, distress and the stage of the chat."""

from crisisbot.coaching.skills import RISK_QUESTIONS, Reading
from crisisbot.corpus.model import line_id
from crisisbot.visitor.state import State

_HELPS = {"reflect": 5, "validate": 4, "summarize": 2, "open_question": 1, "ask_suicide": 3, "ask_goal": 1}
_HARMS = {"dismiss": 9, "advise": 4, "canned": 4, "self_disclose": 2}
_MOST_GAIN, _MOST_LOSS, _REPAIR = 7, 11, 8
_LEAVES_AT = 3
_PLANNING = ("safety_plan", "ask_coping", "ask_support", "resource")


def trust_change(reading: Reading, state: State) -> int:
    harms = {label: cost for label, cost in _HARMS.items() if reading.shows(label)}
    # A suggestion is welcome as part of keeping safe, or once the visitor feels heard and is making plans.
    if reading.shows("safety_plan", "resource", *RISK_QUESTIONS) or (state.stage == "plan" and state.trust >= 65):
        harms.pop("advise", None)
    if reading.shows("ask_suicide") and "dismiss" not in harms:
        harms.clear()
    elif _is_pasted(reading, state):
        harms["canned"] = _HARMS["canned"]
    if harms:
        return -min(_MOST_LOSS, sum(harms.values()))
    gain = min(_MOST_GAIN, sum(worth for label, worth in _HELPS.items() if reading.shows(label)))
    return gain + _repair(state) if reading.shows("apologize") else gain


def distress_change(reading: Reading, trust: int) -> int:
    return -round(trust / 3) - 2 * (trust >= 0 and reading.shows("safety_plan", "ask_coping"))


def walks_out(state: State, trust: int) -> bool:
    """`state` has already heard the message, which changed its trust by `trust`."""
    return trust < 0 and state.trust <= _LEAVES_AT


def next_stage(reading: Reading, state: State) -> str:
    turn = len(state.turns)
    reached = next((record.stage for record in reversed(state.records) if record.stage != "close"), None)
    if reading.shows("close"):
        return "close"
    if reached == "plan" or turn >= 16 or (turn >= 7 and reading.shows(*_PLANNING)):
        return "plan"
    if reached == "goal" or (turn >= 5 and reading.shows("ask_goal")):
        return "goal"
    return "explore" if turn >= 3 or reached == "explore" or reading.shows(*RISK_QUESTIONS) else "rapport"


def _is_pasted(reading: Reading, state: State) -> bool:
    return len(reading.text.split()) > 3 and line_id(reading.typed) in {line_id(turn.counselor) for turn in state.turns}


def _repair(state: State) -> int:
    """An apology wins back some of what was lost since the last one, and each counts for less."""
    apologies = [index for index, record in enumerate(state.records) if "apologize" in record.skills]
    since = state.records[apologies[-1] + 1 :] if apologies else state.records
    return min(_REPAIR // (1 + len(apologies)), -sum(min(0, record.trust) for record in since))
