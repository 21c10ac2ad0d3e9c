"""The signs that a donor is not one individual at a home address, as Gift Aid requires."""

import re

from clubroom.common.domain.text import searchable

_SEVERAL_PEOPLE = re.compile(
    r"\b(?:and|family)\b|[&+/]|\bmr\W+(?:mrs|ms|miss)\b|\b(?:mrs|ms|miss)\W+mr\b"
)
_ANONYMOUS = re.compile(
    r"\b(?:anon|anonymous|unknown|unnamed|withheld|no name|well.?wisher)\b"
    r"|^(?:an? )?(?:friend|donor|sponsor|supporter)$|^cash(?: donation)?$"
)
_POST_BOX = re.compile(r"\b(?:p\.? ?o\.?|post office) ?box(?![a-z])")
_CARE_OF = re.compile(r"\bc ?[/\\] ?[o0]\b|^c[.-]o\b|\bcare of\b")
_LEGAL_FORM = re.compile(r"\b(?:ltd|limited|plc|llp|llc|inc|cic|gmbh)\b|(?:&|\band) (?:co|sons)\b")
# Words that next to nobody has as a name.
_ORGANISATION = re.compile(
    r"""
    ^the\b | \b(?:
        academy | accountants | agency | associates | association | bakery | brewery | builders
      | cafe | centre | charity | club | colleagues | college | committee | company | construction
      | consultancy | consultants | consulting | corp | corporation | council | department
      | engineering | enterprises | foundation | friends | fund | garage | group | harriers
      | holdings | hospital | hotel | industries | institute | insurance | motors | partners
      | partnership | pharmacy | plumbing | properties | restaurant | rotary | school | services
      | society | solicitors | solutions | staff | stores | supplies | surgery | systems | team
      | trust | university
    )\b
    """,
    re.VERBOSE,
)
# Church, Chapel and Bank are surnames too, so each needs a second sign.
_CHURCH_OR_BANK = re.compile(
    r"""
      (?: ^st\b | ^saint\b | 's\b | \b(?:baptist|catholic|community|holy|methodist|parish|saints
                                      |trinity|united|christ|evangelical|free|reformed|village)\b
        # The endings of places' names, as in Millbrook.
        | \w{3}(?:borough|bridge|brook|bury|chester|field|minster|mouth|stead|thorpe|wick|worth)\b
      ) .* \b(?:church|chapel)$
    | \b(?:barclays|hsbc|lloyds|metro|national|natwest|royal|santander|savings|tsb)\ bank\b
    | \b(?:bank|church)\ of\b
    """,
    re.VERBOSE,
)


def is_several_people(name: str) -> bool:
    """Whether a name is a couple's or a family's, such as "Mr and Mrs Lee"."""
    plain = _CARE_OF.sub("", searchable(name))
    return bool(_SEVERAL_PEOPLE.search(plain))


def is_anonymous(name: str) -> bool:
    """Whether a name stands for somebody unknown, as "Anonymous Donor" and "A friend" do."""
    return bool(_ANONYMOUS.search(searchable(name)))


def is_organisation(name: str, has_title: bool) -> bool:
    """Whether a name looks like a company's or another body's. A title suggests a person."""
    plain = searchable(name)
    if _LEGAL_FORM.search(plain.replace(".", "")):
        return True
    return not has_title and bool(_ORGANISATION.search(plain) or _CHURCH_OR_BANK.search(plain))


def is_care_of(text: str) -> bool:
    """Whether a name or an address has "c/o" in it, in any spelling."""
    return bool(_CARE_OF.search(searchable(text)))


def is_post_box(address: str) -> bool:
    return bool(_POST_BOX.search(searchable(address)))


def is_workplace(address: str) -> bool:
    """Whether an address names a company, as "Acme Ltd, 1 High St" does."""
    return bool(_LEGAL_FORM.search(searchable(address)))
