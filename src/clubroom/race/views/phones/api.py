"""The addresses under /api, through which a phone with a code does its job."""

from http import HTTPStatus
from itertools import takewhile
from typing import Any

from flask import Blueprint, abort, request

from clubroom.common.domain.errors import ClubroomError, StorageError
from clubroom.common.parsing.forms import read_text
from clubroom.common.parsing.stored_json import member, of_type, optional_member
from clubroom.race.controller.phones.service import PhoneService
from clubroom.race.model.phones.access import Job, NotAdmittedError, Phone, TooManyPhonesError
from clubroom.race.model.phones.actions import Action, Verdicts
from clubroom.race.views.phones import answers
from clubroom.race.views.phones.action_reader import is_id, read_action, whole_number_in
from clubroom.race.views.phones.answers import Answer
from clubroom.race.views.phones.wrong_codes import WrongCodeCounter

CLOCK_PATH = "/api/clock"

_ACTIONS_PATH = "/api/actions"
_MOST_ACTIONS = 100
_MOST_FOUND = 20
_LONGEST_SEARCH = 200
_LONGEST_PHONE_NAME = 40
_SHORTEST_TOKEN = 8
_MALFORMED = "The laptop can't read that request. Reload this page."


def secret_in(authorization: str) -> str:
    """Take the code out of an Authorization header."""
    return authorization.removeprefix("Bearer ")


class PhoneApi:
    """The view that turns phones' requests into use cases (R10). All but the clock need a code."""

    def __init__(self, service: PhoneService) -> None:
        self._service = service
        self._wrong_codes = WrongCodeCounter(service.now)

    def blueprint(self) -> Blueprint:
        """Give each address its method."""
        site = Blueprint("api", __name__)
        site.get(CLOCK_PATH)(self._clock)
        site.post("/api/hello")(self._hello)
        site.post(_ACTIONS_PATH)(self._actions)
        site.get("/api/finish")(self._finish)
        site.get("/api/runners")(self._runners)
        site.get("/api/entry-form")(self._entry_form)
        site.get("/api/shifts")(self._shifts)
        return site

    def _clock(self) -> Answer:
        return {"now": self._service.now()}

    def _hello(self) -> Answer:
        try:
            typed = optional_member(_body(), "name", str) or ""
        except ValueError:
            abort(HTTPStatus.BAD_REQUEST, _MALFORMED)
        phone = self._admitted(*Job, name=read_text(typed, _LONGEST_PHONE_NAME))
        return {
            "race": self._service.race_name,
            "raceId": self._service.race_id,
            "job": phone.job.value,
            "checkpoint": phone.checkpoint,
            "formerNames": self._service.former_names_of(phone.checkpoint),
            "phone": phone.name,
        }

    def _actions(self) -> Answer:
        phone = self._admitted(*Job)
        sent, waiting = _actions_and_waiting(_body())
        try:
            verdicts = self._perform(phone, sent)
        except StorageError:
            self._service.gate.note_waiting(phone, waiting)
            raise
        answered = takewhile(lambda each: each["id"] in verdicts, sent)
        results = [answers.result(each["id"], verdicts[each["id"]]) for each in answered]
        self._service.gate.note_waiting(phone, max(0, waiting - len(results)))
        return {"results": results}

    def _perform(self, phone: Phone, sent: list[dict[str, Any]]) -> Verdicts:
        """Have the actions that can be read performed together, and refuse the others."""
        actions: dict[str, Action] = {}
        unreadable: Verdicts = {}
        for each in sent:
            try:
                actions.setdefault(each["id"], read_action(each, self._service.race))
            except StorageError:
                raise
            except ClubroomError as refusal:
                unreadable[each["id"]] = refusal
        return unreadable | self._service.perform(phone, actions)

    def _finish(self) -> Answer:
        self._admitted(Job.FINISH)
        return answers.finish(self._service.finish_line.summary())

    def _runners(self) -> Answer:
        phone = self._admitted(Job.CHECK_IN, Job.CHECKPOINT, Job.FINISH)
        found = self._service.directory.runners(_search(), _MOST_FOUND + 1)
        runners = [answers.runner(card, phone.job) for card in found[:_MOST_FOUND]]
        return {"runners": runners, "more": len(found) > _MOST_FOUND}

    def _entry_form(self) -> Answer:
        self._admitted(Job.ENTER)
        return answers.entry_form(self._service.race())

    def _shifts(self) -> Answer:
        self._admitted(Job.SHIFTS)
        found = self._service.directory.volunteers(_search(), _MOST_FOUND + 1)
        volunteers = [answers.volunteer(card) for card in found[:_MOST_FOUND]]
        return {"volunteers": volunteers, "more": len(found) > _MOST_FOUND}

    def _admitted(self, *jobs: Job, name: str | None = None) -> Phone:
        """Return the phone that is asking, or end the request unless it has one of these jobs."""
        secret = secret_in(request.headers.get("Authorization", ""))
        token = request.headers.get("X-Phone", "")
        if secret and not (is_id(token) and len(token) >= _SHORTEST_TOKEN):
            abort(HTTPStatus.BAD_REQUEST, _MALFORMED)
        try:
            phone = self._service.gate.admit(secret, token, name, request.host.lower())
        except NotAdmittedError as error:
            if revoked := self._service.gate.revoked_phone(secret, token):
                # It is guessing nothing, so it may keep asking, and the desk sees what it holds.
                if request.path == _ACTIONS_PATH:
                    self._service.gate.note_waiting(revoked, _actions_and_waiting(_body())[1])
                abort(HTTPStatus.FORBIDDEN, str(error))
            if self._wrong_codes.is_one_too_many(request.remote_addr or ""):
                abort(HTTPStatus.TOO_MANY_REQUESTS, "Too many wrong codes. Scan one at the desk.")
            abort(HTTPStatus.UNAUTHORIZED, str(error))
        except TooManyPhonesError as error:
            abort(HTTPStatus.TOO_MANY_REQUESTS, str(error))
        if phone.job not in jobs:
            abort(HTTPStatus.FORBIDDEN, "That is not this phone's job.")
        return phone


def _body() -> dict[str, Any]:
    try:
        return of_type(request.get_json(silent=True), dict)
    except (ValueError, RecursionError):
        abort(HTTPStatus.BAD_REQUEST, _MALFORMED)


def _actions_and_waiting(body: dict[str, Any]) -> tuple[list[dict[str, Any]], int]:
    try:
        actions = [of_type(each, dict) for each in member(body, "actions", list)]
        waiting = whole_number_in(body, "waiting") if "waiting" in body else len(actions)
    except ValueError:
        abort(HTTPStatus.BAD_REQUEST, _MALFORMED)
    if len(actions) > _MOST_ACTIONS:
        abort(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"Send {_MOST_ACTIONS} actions at most.")
    if not all(is_id(each.get("id")) for each in actions):
        abort(HTTPStatus.BAD_REQUEST, _MALFORMED)
    return actions, waiting


def _search() -> str:
    return request.args.get("q", "")[:_LONGEST_SEARCH]
