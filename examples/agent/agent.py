"""An agent loop that asks before each call that changes something, and reports each result.

pip install mcp
python examples/agent/agent.py

You stand in for the model that chooses the calls. Type a tool's name and its arguments:

    list_releases
    delete_release {"id": "RL50"}
"""

import asyncio
import json
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

from nlgpipe import Generator, TurnError

SERVER = StdioServerParameters(command=sys.executable, args=[str(Path(__file__).with_name("server.py"))])


async def ask(prompt: str) -> str:
    print(prompt, end="", flush=True)
    return (await asyncio.to_thread(sys.stdin.readline)).strip()


async def main() -> None:
    async with Client(SERVER) as client:
        tools = (await client.list_tools()).tools
        nlg = Generator.load(schema=tools)
        # A tool changes something unless its server says that it does not.
        only_read = {tool.name for tool in tools if tool.annotations and tool.annotations.read_only_hint}
        while line := await ask("> "):
            name, _, arguments = line.partition(" ")
            call = {"name": name, "arguments": arguments}
            try:
                question = nlg.say({"call": call}).text
            except TurnError as error:
                print(f"That call cannot be described, so it is not made: {error}")
                continue
            if name not in only_read and (await ask(f"{question} [y/N] ")).lower() not in ("y", "yes"):
                print(nlg.say("acknowledge").text)
                continue
            result = await client.call_tool(name, json.loads(arguments or "{}"))
            try:
                print(nlg.say({"call": call, "result": result}).text)
            except TurnError as error:
                print(f"The call was made, but its result cannot be described: {error}")


if __name__ == "__main__":
    asyncio.run(main())
