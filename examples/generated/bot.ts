// A bot on a generated client. With a server running, and `npm ci` done:
//
//   npx openapi-typescript http://127.0.0.1:8000/openapi.json --default-non-nullable=false -o examples/generated/fero.d.ts
//   npx tsx examples/generated/bot.ts

import createClient from "openapi-fetch";
import type { components, paths } from "./fero.d.ts";

type Schemas = components["schemas"];

function choose({ seq: after, you }: Schemas["View"]): Schemas["Command"] | undefined {
  const legal = you!.legal;
  const card = legal.cards.find((card) => !card.endsWith("ober")) ?? legal.cards[0]; // an ober closes
  if (card) return { type: "play", cards: [card], suit: "hearts", rank: "9", call: true, after };
  const type = (["call", "accept", "stand", "draw"] as const).find((action) => legal[action]);
  return type && { type, after };
}

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const baseUrl = process.env.FERO_URL ?? "http://127.0.0.1:8000";
const guest = createClient<paths>({ baseUrl });
const { token } = ok(await guest.POST("/v1/players", { body: { name: "My bot", bot: true } }));
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });

const { id } = ok(await api.POST("/v1/games", { body: { seats: 3, pause_seconds: 0 } }));
const path = { game: id };
let view = ok(await api.POST("/v1/games/{game}/bots", { params: { path } }));

while (view.status === "playing") {
  const body = choose(view);
  if (body) {
    const reply = await api.POST("/v1/games/{game}/commands", { params: { path }, body });
    if (reply.error?.status === 409 || reply.error?.status === 422) console.warn(reply.error.detail);
    else ok(reply);
  }
  // A long poll: it answers as soon as there is anything newer than this view.
  const query = { after: view.seq, wait: 60 };
  ok(await api.GET("/v1/games/{game}/events", { params: { path, query } }));
  view = ok(await api.GET("/v1/games/{game}", { params: { path } }));
}

console.log("I came in place", view.result?.places[view.you!.seat]);
