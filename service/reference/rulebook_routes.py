"""The route for the rulebook."""

from service.http.call import Call
from service.http.endpoint import Endpoints
from service.reference.rulebook import rulebook
from service.reference.schemas import Rulebook

routes = Endpoints("Reference")


@routes("GET", "/v1/rules", etag=True)
async def get_rules(call: Call) -> Rulebook:
    """Read the rules that refusals and timelines cite.

    They are in the language that Accept-Language prefers.
    """
    return rulebook(call.language().code)
