"""Recording the calls that really pass between a sequence diagram's participants."""

import dis
import inspect
import sys
import threading
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import NamedTuple

# Stands for whoever is not a participant: the person at the keyboard, or a test.
ACTOR = "actor"
CREATE = "__init__"

_NORMAL_EXITS = {
    dis.opmap[name] for name in dis.opmap if name.startswith(("RETURN_", "YIELD_VALUE"))
}
_OWN_PACKAGE = "clubroom."


class Call(NamedTuple):
    """A message from one participant to another. What the actor sends has no method."""

    sender: str
    receiver: str
    method: str | None


class Return(NamedTuple):
    """The end of a call. `types` names the result's class and its bases, or is ("raises",)."""

    sender: str
    receiver: str
    types: tuple[str, ...]


Event = Call | Return


class CallRecorder:
    """A profiler that keeps only the calls from one participant to another.

    A participant is a class's name, which covers its subclasses, or a module's path within its
    application. A call counts as the participant's if it goes through a function, a library or
    `common`, but not through another of the application's classes. Reading a
    property and making an object are calls only if they are `wanted`, as (participant, method). A
    `hidden` method is left out, with all that it does.
    """

    def __init__(
        self,
        participants: Collection[str],
        wanted: Collection[tuple[str, str]],
        hidden: Collection[str],
    ) -> None:
        self.events: list[Event] = []
        self._participants = participants
        self._wanted = wanted
        self._hidden = hidden
        # Each thread's participants that are at work, with the call that each is answering, if any.
        self._stacks: dict[int, list[tuple[FrameType, str, Call | None]]] = {}
        self._main_thread = threading.get_ident()
        self._begun_generators: set[FrameType] = set()
        self._is_recording = False

    @contextmanager
    def recording(self) -> Iterator[None]:
        """Record this thread, and the threads that it starts and waits for."""
        self._is_recording = True
        threading.setprofile(self._notice)
        sys.setprofile(self._notice)
        try:
            yield
        finally:
            sys.setprofile(None)
            threading.setprofile(None)
            self._is_recording = False

    def _notice(self, frame: FrameType, event: str, result: object) -> None:
        if not self._is_recording:
            sys.setprofile(None)  # This thread has outlasted the scenario.
        elif event == "call":
            self._enter(frame)
        elif event == "return":
            self._leave(frame, result)

    def _enter(self, frame: FrameType) -> None:
        receiver, owner = self._participant_in(frame)
        stack = self._stacks.setdefault(threading.get_ident(), [])
        # Work that was handed to another thread is on behalf of whoever is waiting for it.
        callers = stack or self._stacks.get(self._main_thread)
        if receiver is None:
            if callers and owner and _is_an_applications(owner):
                is_unseen = callers[-1][2] is _UNSEEN or frame.f_code.co_name in self._hidden
                stack.append((frame, owner.__name__, _UNSEEN if is_unseen else None))
            return
        sender = callers[-1][1] if callers else ACTOR
        method = frame.f_code.co_name
        call = None
        if sender == ACTOR:
            call = Call(ACTOR, receiver, None)
        elif callers[-1][2] is _UNSEEN or method in self._hidden:
            call = _UNSEEN
        elif sender != receiver and not self._is_resumed(frame):
            is_shown = self._is_shown(receiver, owner, method)
            call = Call(sender, receiver, method) if is_shown else _UNSEEN
        if call and call is not _UNSEEN:
            self.events.append(call)
        stack.append((frame, receiver, call))

    def _leave(self, frame: FrameType, result: object) -> None:
        stack = self._stacks.get(threading.get_ident())
        if not stack or stack[-1][0] is not frame:
            return
        _, _, call = stack.pop()
        if call is None or call is _UNSEEN:
            return
        if call.sender == ACTOR and self.events[-1] is call:
            self.events.pop()  # Such as painting, in which no other participant had a part.
            return
        has_raised = frame.f_code.co_code[frame.f_lasti] not in _NORMAL_EXITS
        types = ("raises",) if has_raised else tuple(each.__name__ for each in type(result).__mro__)
        self.events.append(Return(call.receiver, call.sender, types))

    def _participant_in(self, frame: FrameType) -> tuple[str | None, type | None]:
        """Find whose method or function a frame is running, and the class of its `self`."""
        code = frame.f_code
        if code.co_name.startswith("<"):  # A lambda or a comprehension is part of its caller.
            return None, None
        if code.co_argcount and code.co_varnames[0] in ("self", "cls"):
            first = frame.f_locals.get(code.co_varnames[0])
            owner = first if isinstance(first, type) else type(first)
            for base in owner.__mro__:
                if base.__name__ in self._participants:
                    return base.__name__, owner
            return None, owner
        module = frame.f_globals.get("__name__", "")
        if module.startswith(_OWN_PACKAGE) and "." not in code.co_qualname:
            path = module.split(".", 2)[-1]
            if path in self._participants:
                return path, None
        return None, None

    def _is_shown(self, receiver: str, owner: type | None, method: str) -> bool:
        if (receiver, method) in self._wanted:
            return True
        if method.startswith("__"):
            return False
        member = inspect.getattr_static(owner, method, None) if owner else None
        is_property = isinstance(member, property) or hasattr(member, "attrname")
        return not is_property

    def _is_resumed(self, frame: FrameType) -> bool:
        if not frame.f_code.co_flags & inspect.CO_GENERATOR:
            return False
        was_begun = frame in self._begun_generators
        self._begun_generators.add(frame)
        return was_begun


def _is_an_applications(owner: type) -> bool:
    module = owner.__module__
    return module.startswith(_OWN_PACKAGE) and not module.startswith(f"{_OWN_PACKAGE}common.")


# Marks a call that the diagram leaves out, and with it all that happens within that call.
_UNSEEN = Call("", "", "")
