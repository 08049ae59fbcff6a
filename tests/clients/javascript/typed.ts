// A user's strict project. Each expected error shows that a type is not `any`.

import { type Api, type Bot, Client, playTournament, Refused, SignIn, Socket } from "fero-client";

const url = "https://fero.example";
const fero = new Client(url, { storage: new Map(), socket: new Socket(url) });
const bot: Bot = ({ you, round }) => {
  if (round.turn === you.seat) return { type: "play", cards: you.plays[0] };
};
const game = await fero.createGame({ seats: 3 });
const view: Api["View"] = await game.play(bot);
await playTournament(fero, bot, "t", { invite: "i" });

for await (const { events } of game.follow({ text: true }))
  for (const event of events) if (event.type === "cards_played") event.cards satisfies string[];
for await (const { id } of fero.items("/v1/games", { query: { mine: true } })) id satisfies string;
for await (const { position } of fero.feed()) position satisfies number;
await game.send({ type: "draw" }).catch((error) => error instanceof Refused && error.code);

// @ts-expect-error
await fero.get("/v1/gamez");
// @ts-expect-error
await fero.get("/v1/games/{game}");
// @ts-expect-error
await fero.createGame({ seats: "3" });
// @ts-expect-error
await game.send({ type: "play", cards: ["hearts-queen"] });
// @ts-expect-error
(await fero.get("/v1/games/{game}", { path: { game: view.id } })).seq satisfies string;
// @ts-expect-error
for await (const seating of fero.seating("t")) seating.nothing;
// @ts-expect-error
await playTournament(fero, bot, "t", { invite: 1 });
// @ts-expect-error
new SignIn(url, "Mine", ["everything"]);
