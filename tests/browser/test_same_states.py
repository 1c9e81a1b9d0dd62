"""The same seed and moves give the same states from the page's worker and from a server."""

import json

import pytest

from boomtable.games import NAMES
from tests.browser.installed import seed_the_site, tables_worker
from tests.browser.static_host import StaticHost

# Two people play by a fixed rule. Each state is noted when both have it, up to `most` of them.
PLAY = """async ([game, most, script]) => {
    const worker = script && (window.worker ??= new Worker(script, {type: 'module'}));
    const hearers = (window.hearers ??= []);
    const begin = (head, hear, asked = '') => {
        const id = hearers.push(hear) - 1;
        const body = new TextEncoder().encode(JSON.stringify(asked)).buffer;
        worker.postMessage({id, head, body});
        return (send) => worker.postMessage({id, send});
    };
    const ask = async (call, path, body, token) => worker
        ? new Promise((resolve) => begin({...call, token}, resolve, body))
        : (await fetch(path, {method: 'POST', body: JSON.stringify(body),
                              headers: {Authorization: `Bearer ${token}`}})).json();
    const dial = async (code, hear) => {
        if (worker) return begin({name: 'dial', values: {code}}, hear);
        const socket = new WebSocket(`ws://${location.host}/api/tables/${code}/socket`);
        socket.onmessage = ({data}) => hear(JSON.parse(data));
        await new Promise((resolve) => (socket.onopen = resolve));
        return (text) => socket.send(text);
    };
    if (worker && !worker.onmessage) {
        worker.onmessage = ({data}) =>
            data.status === 0 && hearers[data.id](JSON.parse(data.text));
        worker.postMessage({tempo: 100});
    }

    const table = {game, seats: ['human', 'human']};
    const {code, host_token} = await ask({name: 'open_table'}, '/api/tables', table);
    const [now, sends, states] = [[], [], []];
    let wake = () => {};
    const until = async (met) => {
        while (!met()) await new Promise((resolve) => (wake = resolve));
    };
    for (const [at, name] of ['Ann', 'Ben'].entries()) {
        const call = {name: 'sit', values: {code}};
        const {token} = await ask(call, `/api/tables/${code}/seats`, {name}, host_token);
        sends[at] = await dial(code, (said) => said.type === 'state' && wake((now[at] = said)));
        sends[at](JSON.stringify({type: 'hello', token}));
        await until(() => now[at]);
    }
    sends[0](JSON.stringify({type: 'start'}));
    for (let seen = 0; states.length < most && !now[0].over; ) {
        await until(() => now[0].seq > seen && now[0].seq === now[1].seq
            && now.every(({wait}) => !wait) && now.some(({legal, over}) => over || legal.length));
        seen = now[0].seq;
        states.push(now.map(({seq, over, legal, view, you, table}) =>
            ({seq, over, legal, view, seat: you.seat, table: {...table, code: ''}})));
        const seat = now.findIndex(({legal}) => legal.length);
        const move = now[seat]?.legal[(seen * 7) % now[seat].legal.length];
        sends[seat]?.(JSON.stringify({type: 'move', id: seen, seen, move}));
    }
    return JSON.stringify(states);
}"""


@pytest.fixture(scope="module")
def tempo():
    return 100


def test_the_worker_and_the_server_agree(phone, tmp_path, pytestconfig, scale):
    with StaticHost(tmp_path) as host:
        seed_the_site(host, pytestconfig.getoption("--seed"))
        script = f"{host.url}assets/{tables_worker(host).name}"
        (host.folder / "blank.html").write_text('<link rel="icon" href="data:,">')
        by_server, in_page = phone(), phone(f"{host.url}blank.html")
        for game in NAMES:
            theirs = json.loads(by_server.evaluate(PLAY, [game, scale(30, 1000), None]))
            ours = json.loads(in_page.evaluate(PLAY, [game, scale(30, 1000), script]))
            assert len(theirs) >= 30
            for one, other in zip(theirs, ours, strict=True):
                assert one == other
