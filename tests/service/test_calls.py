"""One table of calls serves every carrier."""

import pytest

from boomtable.service.calls import CALLS, Call, Request, server_calls
from boomtable.service.limits import Caller
from boomtable.tables.refusal import RefusalError

BY_NAME = {call.name: call for call in CALLS}


async def ask(service, name, body=b"", **values):
    async def read_body():
        return body

    request = Request(Caller(), values, read_body)
    return [each async for each in BY_NAME[name].replies(service, request)]


@pytest.mark.parametrize("call", server_calls(), ids=lambda call: call.name)
def test_a_route_names_only_what_its_method_takes(call):
    assert set(call.values) - {"code"} <= set(call.signature.parameters)


async def test_a_parameter_that_the_route_does_not_name_cannot_be_given(stage):
    body = b'{"game": "boom", "seats": ["human", "human"]}'
    [opened] = await ask(stage.service, "open_table", body, seed="1")
    [first] = await stage.store.load(opened.code)
    assert "repeatable" not in first


async def test_a_code_outside_the_tables_routes_is_not_a_tables(stage):
    def family(service, code: str):
        return service, code

    request = Request(Caller(), {"code": "HOME"}, None)
    replies = Call(family, "GET /api/families/{code}").replies(stage.service, request)
    assert [each async for each in replies] == [(stage.service, "HOME")]


@pytest.mark.parametrize("values", [{"seat": "-1"}, {"event": "x"}, {"speed": "warp"}])
async def test_a_bad_value_is_named(stage, values):
    with pytest.raises(RefusalError, match=f"That {next(iter(values))} cannot be read"):
        await ask(stage.service, "retry", **values)
