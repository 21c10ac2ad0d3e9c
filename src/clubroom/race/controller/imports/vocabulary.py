"""The words by which a race's lists are told from their headings, titles and totals."""

from clubroom.common.imports.subject import Vocabulary

RACE_VOCABULARY = Vocabulary(
    record_noun="person",
    name_fields=("name", "first_name", "last_name", "sponsor"),
    key_field="number",
    owner_words="participant|entrant|attendee",
    heading_words="entry|entries|entrants?|runner|participants?|volunteers?|sponsors?|results|"
    "marathon",
    # As in "Veteran Women" or "Half Marathon".
    title_words="(?:wo)?men(?:['’]?s)?|(?:fe)?males?|ladies|boys|girls|juniors|seniors|"
    "vet(?:eran)?s?|open|wheelchairs?|half|marathon|fun|run|race|results?|late|entries|waiting|"
    "reserves?|[0-9]+k|marshals|volunteers|runners|cancelled|cancellations|withdrawn|deferred",
    total_words="runners|entries|entrants|finishers|volunteers|raised|pledged",
    doubtful_title_words="cancel|withdr|defer|refund|waiting|reserve",
    identifying_fields=("email",),
)
