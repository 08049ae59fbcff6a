import asyncio
import os

from fero_client import Client, Play, View


def bot(view: View) -> Play | None:
    plays = view.you and view.you.plays  # every legal play; with None, the library draws or stands
    return Play(max(plays, key=len)) if plays else None


async def main() -> None:
    async with Client(os.environ.get("FERO_URL", "http://127.0.0.1:8000")) as fero:
        await fero.register("My bot", bot=True)
        game = await fero.create_game(seats=3, pause_seconds=0)
        await game.add_bots()
        await game.play(bot)
        print("I came in place", game.place)


asyncio.run(main())
