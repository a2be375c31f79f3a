"""An MCP server that keeps a project's releases in memory. `agent.py` starts it."""

from typing import Annotated, Literal

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel, Field


class Release(BaseModel):
    id: str
    status: Literal["draft", "published"]
    downloads: int


server = MCPServer("releases", log_level="CRITICAL")
releases = {
    "RL49": Release(id="RL49", status="published", downloads=1204),
    "RL50": Release(id="RL50", status="draft", downloads=0),
}


def found(id: str) -> Release:
    if id not in releases:
        raise ToolError("There is no such release")
    return releases[id]


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def list_releases(status: Literal["draft", "published"] | None = None) -> list[Release]:
    """List the project's releases."""
    return [release for release in releases.values() if status in (None, release.status)]


@server.tool()
def publish_release(
    id: str,
    signing_key: Annotated[str, Field(description="The key to sign the release with.")],
    notify_subscribers: bool = False,
) -> Release:
    """Sign a release and make it public."""
    found(id).status = "published"
    return releases[id]


@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def delete_release(id: Annotated[str, Field(description="The unique identifier of the release.")]) -> None:
    """Delete a release. This cannot be undone."""
    del releases[found(id).id]


if __name__ == "__main__":
    server.run()
