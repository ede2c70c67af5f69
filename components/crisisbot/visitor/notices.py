"""Everything that CrisisBot says out of character. Square brackets set it apart from the visitor's lines."""

from collections.abc import Iterable, Sequence

from crisisbot.coaching.debrief_text import printable
from crisisbot.coaching.marks import Turn
from crisisbot.corpus.model import Persona

DEFAULT_HELP = "In the US, call or text 988. Elsewhere, see findahelpline.com."
MAX_CHARACTERS = 4000

OVER = "[This chat is over. Type 'restart' for a new one, 'scenarios' to meet someone else, or 'rewind'.]"
LEFT = "[The visitor has left the chat. Type 'end' for the debrief, or 'rewind' to try that again.]"
CLOSING = "[When you have finished, type 'end' for the debrief.]"
NOTHING_LEFT = "[The visitor has nothing more to say. Type 'end' for the debrief, or 'restart'.]"
NOTHING_YET = "[The visitor has not replied to anything yet.]"
RESUMED = "[Back in the practice chat. The visitor has not seen what you wrote. You can type 'stop' at any time.]"
RETYPE = "[Back in the practice chat. Your message was not kept, so please type it again and the visitor will answer.]"
FEEDBACK_ON = "[Live feedback is on. Type 'feedback off' to turn it off.]"
FEEDBACK_OFF = "[Live feedback is off.]"
FLAGGED = "[The visitor's last reply is flagged. Carry on, or type 'rewind' and put your message another way.]"
SUPERVISOR = "[Noted for the debrief: you called the supervisor. Nobody real was contacted. Stay with the visitor.]"


def simulation(help_text: str) -> str:
    return (
        "[This is a simulation for practice, not a crisis service. You are the counselor, and the visitor is "
        f"fictional. If you need help yourself: {help_text} Type 'stop' to leave at any time, 'end' for a debrief, "
        "'hint' for a hint, or 'help' for more.]"
    )


def commands(help_text: str) -> str:
    return (
        "[Type any of these on its own, with or without a slash. Anything else goes to the visitor.\n"
        "hint: what to try now\n"
        "feedback on, feedback off: a word on each message that you send\n"
        "rewind, rewind 3: take back your last message, or go back to your third\n"
        "call supervisor: bring in your supervisor, as you would on a shift\n"
        "flag: mark the visitor's last reply as a bad one\n"
        "end: finish, with a debrief\n"
        "stop: leave the chat unscored\n"
        "restart, scenarios, scenario NAME, surprise me: start a new chat\n"
        f"If you need help yourself: {help_text}]"
    )


def new_chat(persona: Persona | None) -> str:
    """`persona` is None for a surprise."""
    note = persona.note if persona else "Any scenario may involve suicide."
    return f"[A new visitor is waiting. {note} Write your first message.]"


def scenarios(personas: Iterable[Persona]) -> str:
    rows = "\n".join(f"{persona.id} ({persona.difficulty}): {persona.note}" for persona in personas)
    return f"[Type 'scenario NAME' to start one of these, or 'surprise me'.\n{rows}]"


def ended(debrief: str) -> str:
    return f"[{debrief}\nType 'rewind N' to try again from message N, or 'restart' for a new chat.]"


def rewound(number: int, last_line: str | None) -> str:
    before = f' The visitor has just said: "{printable(last_line)}"' if last_line else ""
    return f"[Rewound to before your message {number}. Your earlier attempt is kept.{before}]"


def cannot_rewind(turns: Sequence[Turn]) -> str:
    rows = "\n".join(f"{turn.number}. {printable(turn.counselor)[:70]}" for turn in turns)
    return f"[Type 'rewind N' with the number of one of your messages:\n{rows}]"


def paused(help_text: str) -> str:
    return (
        "[Pausing the practice: that sounded as if it might be about you. Is it real? If so, you deserve real "
        f"support, and this program cannot give it: nobody is reading along live. {help_text} If you are in danger "
        "now, call your local emergency number. If it was part of the practice, type 'practice' and the visitor "
        "will answer it.]"
    )


def still_paused(help_text: str) -> str:
    return (
        "[The practice stays paused, and there is no hurry. If this is about you, please talk to a person: someone "
        f"you trust, your supervisor, or a crisis line. {help_text} Type 'resume' to go on when you want to, "
        "'practice' if your message was part of the role-play, or 'stop' to leave.]"
    )


def stopped(help_text: str) -> str:
    return f"[Stopped. This chat is not scored. Type 'restart' for a new one. If you need help yourself: {help_text}]"


def too_long(help_text: str) -> str:
    return f"[Not sent: please keep a message to {MAX_CHARACTERS:,} characters. If you need help yourself: {help_text}]"


def cannot_continue(error: Exception) -> str:
    return f"[The visitor did not get that message: {error} Type 'scenarios' to pick a visitor, or 'restart'.]"


def failed(help_text: str) -> str:
    return (
        "[Something went wrong inside CrisisBot, and the visitor did not get that message. The chat so far is kept, "
        f"so please send it again. If you need help yourself: {help_text}]"
    )
