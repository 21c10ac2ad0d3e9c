import pytest

from tests.acceptance.case import Case


@pytest.fixture
def case(request):
    return Case(request.node.user_properties)
