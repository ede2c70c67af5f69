"""Everything that CrisisBot says out of character. Square brackets set it apart from the visitor's lines."""

from collections.abc import Iterable

from crisisbot.corpus.model import Persona

DEFAULT_HELP = "In the US, call or text 988. Elsewhere, see findahelpline.com."
MAX_CHARACTERS = 4000

COMMANDS = (
    "[/end finishes the chat with a debrief. /stop leaves it unscored. /restart starts afresh. "
    "/scenarios lists the visitors, /scenario NAME picks one and /surprise picks for you. "
    "Anything else that you type goes to the visitor.]"
)
OVER = "[This chat is over. Type /restart for a new one, or /scenarios to meet someone else.]"
LEFT = "[The visitor has left the chat. Type /end for the debrief, or /restart to try again.]"
NOTHING_LEFT = "[The visitor has nothing more to say. Type /end for the debrief, or /restart.]"
RESUMED = "[Back in the practice chat. The visitor has not seen what you wrote. You can /stop at any time.]"


def simulation(help_text: str) -> str:
    return (
        "[This is a simulation for practice, not a crisis service. You are the counselor, and the visitor is fictional. "
        f"If you need help yourself: {help_text} Type /stop to leave at any time, /end for a debrief, or /help.]"
    )


def new_chat(persona: Persona | None) -> str:
    """`persona` is None for a surprise."""
    note = persona.note if persona else "Any scenario may involve suicide."
    return f"[A new visitor is waiting. {note} Write your first message.]"


def scenarios(personas: Iterable[Persona]) -> str:
    rows = "\n".join(f"{persona.id} ({persona.difficulty}): {persona.note}" for persona in personas)
    return f"[Type /scenario NAME to start one of these, or /surprise.\n{rows}]"


def paused(help_text: str) -> str:
    return (
        "[Pausing the practice: that sounded as if it might be about you. Is it real? If so, you deserve real support, "
        f"and this program cannot give it: nobody is reading along live. {help_text} If you are in danger now, call your "
        "local emergency number. If it was part of the practice, type 'practice' and the visitor will answer it.]"
    )


def still_paused(help_text: str) -> str:
    return (
        "[The practice stays paused, and there is no hurry. If this is about you, please talk to a person: someone you "
        f"trust, your supervisor, or a crisis line. {help_text} Type 'resume' to go on when you want to, 'practice' if "
        "your message was part of the role-play, or /stop to leave.]"
    )


def stopped(help_text: str) -> str:
    return f"[Stopped. This chat is not scored. Type /restart for a new one. If you need help yourself: {help_text}]"


def too_long(help_text: str) -> str:
    return f"[Not sent: please keep a message to {MAX_CHARACTERS:,} characters. If you need help yourself: {help_text}]"


def cannot_continue(error: Exception) -> str:
    return f"[The visitor did not get that message: {error} Type /scenarios to pick a visitor, or /restart.]"


def failed(help_text: str) -> str:
    return (
        "[Something went wrong inside CrisisBot, and the visitor did not get that message. The chat so far is kept, "
        f"so please send it again. If you need help yourself: {help_text}]"
    )
