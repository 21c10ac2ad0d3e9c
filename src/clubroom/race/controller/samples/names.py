"""Invented names for the people in a sample race."""

from random import Random

from clubroom.race.model.entries.sex import Sex

_FIRST_NAMES = {
    Sex.FEMALE: "Amara Bethan Chloé Daisy Esther Freya Hana Ingrid Maeve Nadia Priya Rosa Tamsin",
    Sex.MALE: "Aled Bruno Callum Dawit Emeka Felix Hugo Idris Kenji Łukasz Mateo Owen Tomás",
    Sex.NON_BINARY: "Alex Robin Sasha",
}
_SURNAMES = (
    "Ashgrove Birtle Calloway Dunmore Eskdale Farrowby Garside Hollins Ibarra Järvi Kestrel "
    "Lindqvist Marchetti Nwosu Oakden Pellam Quill Rowntree Sandoval Thackray Upton Varga Yarrow"
)


class InventedNames:
    """A source of invented names, which gives none twice. Its length is how many it has given."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._given: set[str] = set()

    def __len__(self) -> int:
        return len(self._given)

    def unused(self, sex: Sex | None = None) -> str:
        """Invent a name for someone of this sex, or for a woman or a man."""
        while True:
            first_names = _FIRST_NAMES[sex or self._random.choice((Sex.FEMALE, Sex.MALE))]
            first_name = self._random.choice(first_names.split())
            name = f"{first_name} {self._random.choice(_SURNAMES.split())}"
            if name not in self._given:
                self._given.add(name)
                return name
