import pytest

from nlgpipe import Generator


def tool(name, description="", /, **arguments):
    """An argument is its description, or its JSON Schema."""
    properties = {n: {"type": "string", "description": a} if isinstance(a, str) else a for n, a in arguments.items()}
    return {"name": name, "description": description, "input_schema": {"type": "object", "properties": properties}}


def typed(kind, description="", **more):
    return {"type": kind, "description": description, **more}


TEXTS = typed("array", items={"type": "string"})
TOOLS = [
    tool("delete_release", "Permanently deletes a release.", id="The unique identifier of the release, e.g. 'RL1'."),
    tool(
        "order_food",
        "Orders a meal for delivery.",
        restaurant="The name of the restaurant from which to order.",
        items=TEXTS,
        quantities=typed("array", items={"type": "integer"}),
    ),
    tool("transfer_funds", amount=typed("number"), currency="", from_account="", to_account="", memo=""),
    tool("refund_payment", payment_id="", amount=typed("number", "The amount in US dollars. Defaults to all of it.")),
    tool(
        "search_flats",
        "Finds flats to rent.",
        city="",
        max_rent=typed("integer", "The highest rent in euros."),
        start_date=typed("string", format="date"),
        end_date=typed("string", format="date"),
        limit=typed("integer"),
    ),
    tool(
        "export_report",
        id="",
        include_charts=typed("boolean"),
        notify_owner=typed("boolean"),
        dry_run=typed("boolean"),
        timeout=typed("integer", "Optional. How long to wait, in seconds (default: 30)."),
    ),
    tool("kennel.book", "Book a kennel for a dog.", num_nights=typed("integer"), intent="Why.", count=typed("integer")),
    tool("zorblax", "", frob=""),
    tool("stop_and_delete_vm", "Stops and deletes a virtual machine.", vm_id=""),
    tool("calendar", "Manages the calendar.", action=typed("string", enum=["add", "delete"]), title=""),
    tool("rename_branch", old_name="", new_name=""),
    tool("move_file_to_trash", path=""),
    tool("post_comment", text="", tags=TEXTS),
    tool("list_invoices", customer_id=""),
    tool("get_invoice", invoice_id=""),
    tool(
        "create_account",
        username="",
        phrase=typed("string", format="password"),
        answer=typed("string", writeOnly=True),
        code="The security code on the back of the card.",
        note="",
    ),
]


@pytest.fixture(scope="session")
def agent():
    return Generator.load(schema=TOOLS)


@pytest.fixture
def call(agent):
    return lambda name, arguments=None, **more: agent.say({"call": {"name": name, "arguments": arguments}, **more})
