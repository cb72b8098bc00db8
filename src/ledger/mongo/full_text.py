"""Ranked search on an index of each part's terms. MongoDB's text index finds any of the words, not all of them."""

from collections.abc import Sequence

from pymongo.database import Database

from ..archive_records import Indexed
from ..store import MOST_RANKED, Between
from .schema import COUNTS, LENGTH, TERMS, collection_name
from .server import Document


def full_text(database: Database[Document], terms: Sequence[str], days: Between, limit: int) -> list[tuple[str, float]]:
    """A term counts for more the more often it occurs, and a long part for less, much as on PostgreSQL."""
    if not terms or limit < 1:
        return []
    counts = [{"$arrayElemAt": [f"${COUNTS}", {"$indexOfArray": [f"${TERMS}", {"$literal": term}]}]} for term in terms]
    weight = {"$add": [{"$ln": {"$add": [1, count]}} for count in counts]}
    ranked = database[collection_name(Indexed)].aggregate(
        [
            {"$match": {TERMS: {"$all": list(terms)}, "day": {"$gte": days.low or "", "$lte": days.high or "9"}}},
            {"$sort": {"_id": -1}},
            {"$limit": MOST_RANKED},
            {"$project": {"filing_id": 1, "score": {"$divide": [weight, {"$ln": {"$add": [2, f"${LENGTH}"]}}]}}},
            {"$sort": {"score": -1, "_id": -1}},
            {"$limit": limit},
        ]
    )
    return [(part["filing_id"], part["score"]) for part in ranked]
