"""The format of the file in which this computer keeps a race's codes and phones."""

from typing import Any

from clubroom.common.files.json_file import JsonFormat
from clubroom.common.parsing.stored_json import count_member, member, optional_member
from clubroom.race.model.phones.access import AccessCode, Job, Phone, PhoneRegister


def _encode(register: PhoneRegister | None) -> dict[str, Any]:
    if register is None:
        return {}
    return {
        "codes": [code._asdict() for code in register.codes],
        "phones": [phone._asdict() for phone in register.phones],
    }


def _decode(document: dict[str, Any]) -> PhoneRegister | None:
    if not document:
        return None
    return PhoneRegister(
        tuple(map(_decode_code, member(document, "codes", list))),
        tuple(map(_decode_phone, member(document, "phones", list))),
    )


def _decode_code(stored: object) -> AccessCode:
    secret = member(stored, "secret", str)
    if not secret:
        raise ValueError("A blank code would admit a phone that sends none.")
    job = Job(member(stored, "job", str))
    return AccessCode(job, optional_member(stored, "checkpoint", str), secret)


def _decode_phone(stored: object) -> Phone:
    return Phone(
        id=member(stored, "id", str),
        name=member(stored, "name", str),
        job=Job(member(stored, "job", str)),
        checkpoint=optional_member(stored, "checkpoint", str),
        last_heard=member(stored, "last_heard", int),
        waiting=count_member(stored, "waiting"),
        is_revoked=member(stored, "is_revoked", bool),
        address=optional_member(stored, "address", str),
        needs_new_code=bool(optional_member(stored, "needs_new_code", bool)),
    )


PHONE_REGISTER = JsonFormat("race-phones", 1, _decode, _encode)
