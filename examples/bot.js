import { Client } from "fero-client";

/** @type {import("fero-client").Bot} */
function bot({ you }) {
  const [cards] = [...you.plays].sort((a, b) => b.length - a.length); // every legal play
  if (cards) return { type: "play", cards }; // otherwise the library draws or stands
}

const fero = new Client(process.env.FERO_URL ?? "http://127.0.0.1:8000");
await fero.register("My bot", { bot: true });
const game = await fero.createGame({ seats: 3, pause_seconds: 0 });
await game.addBots();
await game.play(bot);
console.log("I came in place", game.place);
