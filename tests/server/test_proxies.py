"""What reaches the server through a proxy: another Host, a path in front, or no Upgrade."""

import aiohttp
import pytest
from click import BadParameter

from boomtable.cli.server_options import CHECKS
from tests.client import Player, seat_players

SITE, OTHER = "http://cards.lan", "http://elsewhere.example"
TABLE = {"game": "boom", "seats": ["human", "human"]}


@pytest.fixture(autouse=True)
def client(tmp_path, monkeypatch):
    (tmp_path / "client/assets").mkdir(parents=True)
    (tmp_path / "client/index.html").write_text('<script src="./assets/app.js"></script>')
    (tmp_path / "client/assets/app.js").write_text("start()")
    monkeypatch.setenv("BOOMTABLE_CLIENT", str(tmp_path / "client"))


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Origin": "https://cards.lan", "Host": "cards.lan:443"}, 200),
        ({"Origin": SITE, "Host": "Cards.lan:80"}, 200),
        ({"Origin": SITE, "Boomtable-Origin": SITE}, 200),
        ({"Origin": SITE, "Host": "cards.lan:8000"}, 403),
        ({"Origin": SITE, "Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": SITE, "X-Forwarded-Host": "cards.lan"}, 403),
        ({"Origin": OTHER, "Cookie": f"boomtable-origin={OTHER}"}, 403),
    ],
)
async def test_only_the_servers_own_pages_use_the_api(url, http, headers, status):
    assert (await http.post(f"{url}/api/tables", json=TABLE, headers=headers)).status == status


async def test_another_site_gets_no_leave_to_claim_an_origin(url, http):
    asked = {"Origin": OTHER, "Access-Control-Request-Headers": "boomtable-origin"}
    reply = await http.options(f"{url}/api/tables", headers=asked)
    assert reply.status == 403
    assert not [name for name in reply.headers if name.startswith(("Access-", "Boomtable"))]


async def test_a_pass_lets_the_socket_in_and_is_given_only_where_host_is_lost(url, http):
    code, _ = await seat_players(http, url, "boom", ["human"] * 2)
    direct = await http.get(f"{url}/api/games", headers={"Boomtable-Origin": url})
    assert "Boomtable-Pass" not in direct.headers
    reply = await http.get(f"{url}/api/tables/{code}/invite", headers={"Boomtable-Origin": SITE})
    assert [link["url"] for link in (await reply.json())["links"]] == [f"{SITE}/t/{code}"]
    shown = [reply.headers["Boomtable-Pass"]]
    assert (await Player(http, url, code).connect(origin=SITE, protocols=shown)).state
    for forged in ({"protocols": ["guess"]}, {"headers": {"Cookie": f"boomtable-origin={OTHER}"}}):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Player(http, url, code).connect(origin=OTHER, **forged)


async def test_an_allowed_site_uses_the_api_and_sockets_and_lets_no_other_in(serve, http):
    url, ours = await serve(allow_origin=[SITE]), {"Origin": SITE}
    leave = await http.options(f"{url}/api/tables", headers=ours)
    assert (leave.status, leave.headers["Access-Control-Allow-Origin"]) == (204, SITE)
    allowed = leave.headers["Access-Control-Allow-Headers"]
    assert allowed == "Authorization, Content-Type, Boomtable-Site"
    for body, status in [(TABLE, 200), ({}, 400)]:
        reply = await http.post(f"{url}/api/tables", json=body, headers=ours)
        assert (reply.status, reply.headers["Access-Control-Allow-Origin"]) == (status, SITE)
        assert not {"Boomtable-Pass", "Access-Control-Expose-Headers"} & set(reply.headers)
    code, _ = await seat_players(http, url, "boom", ["human"] * 2)
    assert (await Player(http, url, code).connect(origin=SITE)).state
    for site, start in [(f"{SITE}/cards/#", f"{SITE}/cards/#/t/"), (f"{OTHER}/#", "http://")]:
        named = ours | {"Boomtable-Site": site}
        reply = await http.get(f"{url}/api/tables/{code}/invite", headers=named)
        assert (await reply.json())["links"][0]["url"].startswith(start)
    for other in (OTHER, f"{SITE}:8000", f"{SITE}.example", "https://cards.lan", "null"):
        for method in ("OPTIONS", "POST"):
            reply = await http.request(method, f"{url}/api/tables", headers={"Origin": other})
            assert (reply.status, reply.headers.get("Access-Control-Allow-Origin")) == (403, None)
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await Player(http, url, code).connect(origin=other)


def test_an_origin_is_kept_as_a_browser_spells_it():
    assert CHECKS["allow_origin"](["HTTPS://Me.Example:443/"]) == ["https://me.example"]
    for bad in ("*", "null", "me.example", "https://*.example", "https://me.example/cards"):
        with pytest.raises(BadParameter, match="with no path"):
            CHECKS["allow_origin"]([bad])


async def test_the_log_says_once_what_a_proxy_lacks(url, http, caplog):
    socket = f"{url}/api/tables/KMR4W7X/socket"
    for _ in range(3):
        await http.get(socket, headers={"Origin": SITE})
        await http.get(socket, headers={"Sec-WebSocket-Key": "x"})
    first, second = caplog.messages
    assert SITE in first
    assert "--public-url" in first
    assert "proxy_set_header Upgrade" in second


async def test_the_clients_files_are_for_any_origin(url, http):
    assert (await http.get(f"{url}/assets/app.js", headers={"Origin": SITE})).status == 200


@pytest.mark.parametrize(
    ("path", "top", "status"),
    [
        ("/", "./", 200),
        ("/pad.", "./", 200),
        ("/t/KMR4W7X.", "../", 200),
        ("/t/KMR4W7X.See%0Ayou.Bye", "../", 200),
        ("/tv/KMR4W7X/", "../../", 200),
        ("/assets/gone.js", "../", 404),
    ],
)
async def test_any_page_finds_its_files(url, http, path, top, status):
    reply = await http.get(url + path)
    assert (reply.status, reply.content_type) == (status, "text/html")
    assert f'src="{top}assets/app.js"' in await reply.text()


@pytest.mark.parametrize("passed_on", ["/cards", ""])
async def test_a_path_works_whether_or_not_the_proxy_strips_it(serve, http, passed_on):
    url = await serve(public_url="https://example.org/cards") + passed_on
    for page in ("", "/", "/t/KMR4W7X"):
        assert 'src="/cards/assets/app.js"' in await (await http.get(url + page)).text()
    assert await (await http.get(f"{url}/assets/app.js")).text() == "start()"
    assert (await (await http.get(f"{url}/api/nothing")).json())["code"] == "not-found"
    code, _ = await seat_players(http, url, "boom", ["human"] * 2)
    invite = await (await http.get(f"{url}/api/tables/{code}/invite")).json()
    assert invite["links"][0]["url"] == f"https://example.org/cards/t/{code}"
    serve.node.store.shared = True
    moved = await http.get(f"{url}/api/tables/{code.lower()}.", allow_redirects=False)
    assert moved.headers["Location"] == f"/cards/api/tables/{code}"


def test_a_public_url_may_have_a_path():
    assert CHECKS["public_url"]("https://a.org/our/cards/") == "https://a.org/our/cards"


@pytest.mark.parametrize("rest", ["/api", "/t/x", "/a b", "/{x}", "/../x", '/"', ":port"])
def test_a_public_url_that_could_not_work_is_refused(rest):
    with pytest.raises(BadParameter):
        CHECKS["public_url"](f"https://a.org{rest}")
