"""Phones that go straight to the use cases, with no web server between."""

from itertools import count

from clubroom.race.model.phones.access import Job


def code_for(desk, job, checkpoint=None):
    return next(code for code in desk.phone_access.codes() if code.is_for(Job(job), checkpoint))


class Handset:
    """A phone that has scanned a job's code, and numbers its own actions."""

    def __init__(self, desk, service, job, checkpoint=None, name="Ann"):
        self.service = service
        self.secret = code_for(desk, job, checkpoint).secret
        self.token = f"token-of-{name}"
        self._ids = count(1)
        service.gate.admit(self.secret, self.token, name)

    def admitted(self):
        return self.service.gate.admit(self.secret, self.token)

    def send(self, action, action_id=None):
        action_id = action_id or str(next(self._ids))
        if refusal := self.service.perform(self.admitted(), {action_id: action})[action_id]:
            raise refusal
        return action_id
