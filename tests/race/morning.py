"""An invented morning of three events with its results, for the tests of what is published."""

from clubroom.race.forms.events import read_event

ENTRIES = """\
number,name,sex,age,category,event,class,club,email,EA URN,Medical notes
1,Inés Ruiz,F,37,,Marathon,,Millbrook AC,ines@example.org,1234567,Asthma
2,Tom Vale,M,50,,Marathon,,Millbrook AC,tom@example.org,,
3,Órla Finch,F,38,,Marathon,,,,,
4,Sam Reed,M,41,,Marathon,wheelchair,,,,
5,Bea Holt,F,29,,Marathon,,,,,
101,Anna van der Berg,F,45,,Half,,Fell Striders,anna@example.org,0076543,
102,Mary Jane Quill,F,,FV45,Half,,,,,
103,Kit,,,,Half,,,,,
104,Lou Marsh,M,22,,Half,,,,,
201,Pip Oak,,9,,Fun run,,,,,
"""
TIMES = """\
number,time,chip time
1,3:20:00,3:19:30
2,3:30:00,
3,3:40:00,
4,2:00:00,
5,DNF,
101,1:47:00,1:45:00
102,1:46:00,1:45:50
103,2:10:00,2:09:00
201,0:09:10,
"""


def hold_the_morning(desk, import_file):
    """Add a half that goes by chip time and a fun run to the marathon, and run all three."""
    half = {"name": "Half", "distance": "half", "categories": "UK", "placed_by": "chip"}
    fun_run = {"name": "Fun run", "distance": "2k", "categories": "U9, U12", "minimum_age": "4"}
    for event in (half, fun_run):
        desk.event_setup.save(read_event(event))
    import_file("runners", ENTRIES, keep_rest=True)
    import_file("times", TIMES)
