import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Goodbye } from '../protocol';
import { Connection } from './connection';
import { openSocket } from './socket';

let sockets: FakeSocket[];
let serverUp: boolean;

class FakeSocket {
  sent: Record<string, unknown>[] = [];
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number; reason: string }) => void;

  constructor() {
    sockets.push(this);
  }

  send(text: string) {
    this.sent.push(JSON.parse(text));
  }

  close() {
    this.drop(1000);
  }

  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }

  greet() {
    this.onopen?.();
    this.say({ type: 'state', seq: 1 });
  }

  drop(code = 1006, reason = '') {
    this.onclose?.({ code, reason });
  }
}

function connect() {
  const listener = {
    state: vi.fn(),
    pings: vi.fn(),
    notice: vi.fn(),
    reacted: vi.fn(),
    dropped: vi.fn(),
    dismissed: vi.fn(),
  };
  const connection = new Connection(
    {
      dial: (events) => openSocket('ws://table', events),
      hello: () => ({ type: 'hello', token: 'secret' }),
      answers: async () => serverUp,
    },
    listener,
  );
  const socket = sockets.at(-1)!;
  socket.greet();
  return { connection, listener, socket };
}

async function reconnect() {
  await vi.advanceTimersToNextTimerAsync();
  const socket = sockets.at(-1)!;
  socket.greet();
  return socket;
}

beforeEach(() => {
  sockets = [];
  serverUp = true;
  vi.useFakeTimers();
  vi.stubGlobal('WebSocket', FakeSocket);
});

afterEach(() => vi.restoreAllMocks());

test('says hello with its token, and marks the first state of each socket', async () => {
  const { socket, listener } = connect();
  expect(socket.sent).toEqual([{ type: 'hello', token: 'secret' }]);
  socket.say({ type: 'state', seq: 2 });
  socket.say({ type: 'from-a-later-version' });
  socket.drop();
  await reconnect();
  expect(listener.state.mock.calls.map(([, first]) => first)).toEqual([true, false, true]);
});

test('gives each move its own answer, in whatever order they come', async () => {
  const { socket, connection } = connect();
  const moves = [connection.move('3', 1), connection.move('wild 5', 1)];
  const [, first, second] = socket.sent;
  expect(second).toMatchObject({ type: 'move', move: 'wild 5', seen: 1 });
  socket.say({ type: 'refused', id: second.id, code: 'too-late' });
  socket.say({ type: 'accepted', id: first.id, seq: 2 });
  expect(await Promise.all(moves)).toMatchObject([{ seq: 2 }, { code: 'too-late' }]);
});

test('does not reuse an id after a reload', () => {
  connect().connection.move('3', 1);
  connect().connection.move('3', 1);
  expect(sockets[0].sent[1].id).not.toBe(sockets[1].sent[1].id);
});

test('sends an unanswered move again, unchanged, and an answered one never', async () => {
  const { socket, connection } = connect();
  connection.move('2', 1);
  socket.say({ type: 'accepted', id: socket.sent[1].id, seq: 2 });
  const move = connection.move('3', 2);
  socket.drop();
  const again = await reconnect();
  expect(again.sent.slice(1)).toEqual([socket.sent[2]]);
  again.say({ type: 'accepted', id: socket.sent[2].id, seq: 3 });
  expect(await move).toMatchObject({ type: 'accepted' });
});

test('never sends a command twice, nor a move made while the line was down', async () => {
  const { socket, connection } = connect();
  const command = connection.command({ type: 'drop-seat', seat: 2 });
  socket.drop();
  expect(await command).toMatchObject({ code: 'offline' });
  expect(await connection.move('3', 1)).toMatchObject({ code: 'offline' });
  expect((await reconnect()).sent).toHaveLength(1);
});

test('waits longer after each failure, up to a limit, and starts over once it is back', async () => {
  vi.spyOn(Math, 'random').mockReturnValue(1);
  connect();
  const wait = async () => {
    const before = Date.now();
    sockets.at(-1)!.drop();
    await vi.advanceTimersToNextTimerAsync();
    return Date.now() - before;
  };
  const waits = [];
  while (waits.length < 7) waits.push(await wait());
  expect(waits).toEqual([250, 500, 1000, 2000, 4000, 5000, 5000]);
  sockets.at(-1)!.greet();
  expect(await wait()).toBe(250);
});

test('stays away when the server says goodbye', async () => {
  const { socket, connection, listener } = connect();
  const move = connection.move('3', 1);
  socket.drop(Goodbye.REPLACED, 'Your seat is open elsewhere.');
  await vi.runAllTimersAsync();
  expect(sockets).toHaveLength(1);
  expect(listener.dismissed).toHaveBeenCalledWith(Goodbye.REPLACED, 'Your seat is open elsewhere.');
  expect(await move).toMatchObject({ type: 'refused' });
});

test('opens no socket until the server answers over HTTP', async () => {
  const { socket } = connect();
  serverUp = false;
  socket.drop();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(sockets).toHaveLength(1);
  serverUp = true;
  await vi.advanceTimersByTimeAsync(5000);
  expect(sockets).toHaveLength(2);
});

test('stops trying once closed', async () => {
  const { socket, connection } = connect();
  socket.drop();
  connection.close();
  await vi.runAllTimersAsync();
  expect(sockets).toHaveLength(1);
});

test('gives up on a move that has gone unanswered for long', async () => {
  const { socket, connection } = connect();
  const move = connection.move('3', 1);
  socket.drop();
  vi.setSystemTime(Date.now() + 60_000);
  expect((await reconnect()).sent).toHaveLength(1);
  expect(await move).toMatchObject({ code: 'offline' });
});

test('keeps a line that speaks, and replaces a silent one and a dial that hangs', async () => {
  const { socket, listener } = connect();
  for (let beat = 0; beat < 5; beat++) {
    vi.advanceTimersByTime(10_000);
    socket.say({ type: 'pings', ms: [20] });
  }
  expect(socket.sent).toHaveLength(1);
  expect(listener.dropped).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(19_000);
  expect(sockets).toHaveLength(2);
  await vi.advanceTimersByTimeAsync(7000);
  expect(sockets).toHaveLength(3);
});

test('on waking, keeps a line that answers and drops a dead one in two seconds', () => {
  const { socket, connection, listener } = connect();
  connection.wake();
  socket.say({ type: 'done', id: null });
  vi.advanceTimersByTime(5000);
  expect(listener.dropped).not.toHaveBeenCalled();
  connection.wake();
  vi.advanceTimersByTime(2000);
  expect(listener.dropped).toHaveBeenCalledOnce();
});

test('on waking, dials at once, unless it was sent away', async () => {
  const { socket, connection } = connect();
  socket.drop();
  connection.wake();
  connection.wake();
  await vi.advanceTimersByTimeAsync(0);
  expect(sockets).toHaveLength(2);
  sockets[1].drop(Goodbye.REPLACED);
  connection.wake();
  await vi.runAllTimersAsync();
  expect(sockets).toHaveLength(2);
});

test.each([Goodbye.TOO_MANY, 1013])(
  'tries later after close code %i, and says why',
  async (code) => {
    const { socket, listener } = connect();
    socket.drop(code, 'Busy.');
    expect(listener.dropped).toHaveBeenCalledWith('Busy.');
    await vi.advanceTimersByTimeAsync(3000);
    expect(sockets).toHaveLength(1);
    await vi.advanceTimersByTimeAsync(2000);
    expect(sockets).toHaveLength(2);
  },
);
