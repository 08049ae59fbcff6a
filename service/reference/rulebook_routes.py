"""The route for the rulebook."""

from service.http.call import Call
from service.http.endpoint import Endpoints
from service.reference.rulebook import FILES, rulebook
from service.reference.schemas import Rulebook

routes = Endpoints("Reference")


@routes("GET", "/v1/rules", etag=True)
async def get_rules(call: Call) -> Rulebook:
    """Read the rules that refusals and timelines cite.

    They are in Czech or English, by Accept-Language.
    """
    return rulebook(call.language(list(FILES)))
