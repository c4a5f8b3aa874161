"""What an agent does with `tollens mcp --base`: ask, put what is missing to the user, and ask again."""

import asyncio
import os
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

POLICY = Path(__file__).with_name("expenses.md")
SERVER = StdioServerParameters(
    command=sys.executable, args=["-m", "tollens", "mcp", "--base", str(POLICY)], env=dict(os.environ)
)


async def ask(client: Client, question: str, given: list[str]) -> None:
    reply = (await client.call_tool("ask_base", {"question": question, "given": given})).structured_content
    print(f"{question} {reply['verdict']}")
    for line in reply.get("lines", []):
        print(f"  line {line['line']}: {line['text'].splitlines()[0]}")
    for missing in reply.get("missing", []):
        print(f"  ask the user: {missing['text']}")
    if reply["verdict"] == "declined":
        print(f"  {reply['message']} {reply.get('suggestion', '')}")


async def main() -> None:
    facts = ["The claim is $450.", "The claim has a receipt.", "The claim is submitted 3 days after the trip."]
    async with Client(SERVER) as client:
        await ask(client, "Is the claim payable?", facts)
        await ask(client, "Is the claim payable?", [*facts, "The claim is signed by a manager."])
        await ask(client, "approved(c7)", ["claim(c7)", "amount(c7) = 150"])
        await ask(client, "approved(c7)", ["claim(c7)", "amont(c7) = 150"])


if __name__ == "__main__":
    asyncio.run(main())
