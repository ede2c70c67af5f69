"""Coaching during the chat: a hint for what to try now, and a word on the message just sent."""

from crisisbot.coaching.debrief import Advice, advice
from crisisbot.coaching.marks import Chat, items_for, mark_all, sure_harms
from crisisbot.coaching.rubric import Item, Rubric

_ASK_BY = 4
_APOLOGY = Advice(
    "Repair first", "The visitor has pulled back.", "I'm sorry, that came out wrong. I'd like to understand."
)


def hint(rubric: Rubric, chat: Chat) -> Advice:
    """Goes by what has been said, so it gives away nothing that the trainee has yet to find out."""
    turns = chat.turns
    if turns and "dismiss" in sure_harms(turns[-1]):
        return _APOLOGY
    items = items_for(rubric, chat.persona)
    told = {fact for turn in turns for fact in turn.facts}

    def is_open(item: Item) -> bool:
        return (item.after is None or item.after in told) and len(turns) < (item.within or len(turns) + 1)

    waiting = [items[mark.id] for mark in mark_all(rubric, chat) if not mark.is_met and is_open(items[mark.id])]
    time_to_ask = len(turns) >= _ASK_BY or any(turn.act == "hint_risk" for turn in turns)
    urgent = [item for item in waiting if item.after or ("ask_suicide" in item.skills and time_to_ask)]
    fresh = [item for item in waiting if not (turns and turns[-1].skills.keys() & {*item.skills})]
    if choices := urgent or fresh or waiting:
        return advice(choices[0], chat.persona)
    return Advice("You have covered the rubric", "Type 'end' for the debrief.", "")


def feedback(rubric: Rubric, chat: Chat) -> str:
    """On the last turn of `chat`."""
    turn = chat.turns[-1]
    for label in sure_harms(turn):
        if harm := rubric.harms.get(label):
            return f'{harm.text}. {harm.why} You might say: "{harm.example}"'
    shown = ", ".join(label.replace("_", " ") for label in turn.skills) or "no particular skill"
    effect = "The visitor opened up a little." if turn.trust_change > 0 else "Their trust did not grow."
    doubt = " It may have landed badly, but that label is uncertain." if turn.harms else ""
    return f"Read as: {shown}. {effect}{doubt}"
