"""Every kind of record that a store keeps."""

from .archive_records import Coverage, DeadLetter, Embedding, Indexed, Notice, Sweep, Text
from .records import (
    Attempt,
    Claim,
    Consultation,
    Decision,
    Ending,
    Receipt,
    Record,
    Revision,
    Run,
    Sighting,
    Standing,
    Target,
)

KINDS: tuple[type[Record], ...] = (
    *(Sweep, Coverage, Notice, Text, Indexed, Embedding, DeadLetter),
    *(Run, Target, Sighting, Attempt, Standing, Decision, Consultation, Claim, Revision, Receipt, Ending),
)
