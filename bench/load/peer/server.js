// boardgame.io with a small game of hidden hands. It takes the flags of `boomtable serve`:
// node server.js --port 0 --db memory (or a folder, for its FlatFile store)

const { parseArgs } = require("node:util");
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const HAND = 5;
const TURNS = 70; // of two moves each: about as long as a game of Kaboom

// Play a card, then draw one. Following the suit of the last card scores a point.
const game = {
  name: "follow",
  disableUndo: true,

  setup({ ctx, random }) {
    const deck = random.Shuffle([...Array(52).keys()]);
    const hands = ctx.playOrder.map(() => deck.splice(0, HAND));
    return { deck, hands, pile: [deck.pop()], scores: hands.map(() => 0), draws: 0 };
  },

  moves: {
    play({ G, playerID }, card) {
      const hand = G.hands[playerID];
      const place = hand.indexOf(card);
      if (hand.length < HAND || place < 0) return INVALID_MOVE;
      hand.splice(place, 1);
      if (card % 4 === G.pile.at(-1) % 4) G.scores[playerID] += 1;
      G.pile.push(card);
    },
    draw({ G, playerID, events, random }) {
      const hand = G.hands[playerID];
      if (hand.length === HAND) return INVALID_MOVE;
      if (!G.deck.length) G.deck = random.Shuffle(G.pile.splice(0, G.pile.length - 1));
      hand.push(G.deck.pop());
      G.draws += 1;
      events.endTurn();
    },
  },

  endIf: ({ G }) => G.draws === TURNS && { winner: G.scores.indexOf(Math.max(...G.scores)) },

  playerView: ({ G, playerID }) => ({
    hand: G.hands[playerID],
    held: G.hands.map((hand) => hand.length),
    deck: G.deck.length,
    top: G.pile.at(-1),
    scores: G.scores,
  }),
};

const { values } = parseArgs({
  options: { port: { type: "string" }, db: { type: "string" } },
  allowPositionals: true,
});
const db = values.db === "memory" ? undefined : new FlatFile({ dir: values.db, logging: false });

Server({ games: [game], db, origins: false })
  // `port` goes straight to Node's listen(), which is the only way to name an address.
  .run({ port: { host: "127.0.0.1", port: Number(values.port) } })
  .then(({ appServer }) => {
    const { address, port } = appServer.address();
    console.log(`boardgame.io is serving at http://${address}:${port}`);
  });
