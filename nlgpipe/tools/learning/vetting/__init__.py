"""Whether a proposed phrase is grammatical, claims only what its act does, and keeps what its slot means."""

from itertools import chain

from nlgpipe.errors import quoted
from nlgpipe.tools.learning.proposals import Proposal
from nlgpipe.tools.learning.vetting.claims import claims, doubt_of_name
from nlgpipe.tools.learning.vetting.evidence import Evidence as Evidence
from nlgpipe.tools.learning.vetting.forms import faults_of_form
from nlgpipe.tools.learning.vetting.losses import losses


def refusal(proposal: Proposal, evidence: Evidence) -> str | None:
    """Why the proposal may not be learned."""
    if proposal.role == "identifies":
        return doubt_of_name(proposal, evidence)
    if not evidence.words(proposal):
        return None
    fault = next(chain(*(find(proposal, evidence) for find in (faults_of_form, claims, losses))), None)
    return fault and f"{quoted(proposal.text)} {fault}"
