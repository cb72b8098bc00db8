"""One event's page, where it can also be amended, merged or retracted."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from ..batch.review.amending import Amended, Amendment
from ..batch.review.waiting import differences
from ..core.errors import NotFound, UsageError
from ..ledger.records import Revision
from ..ledger.store import latest
from .deciding import Form, Given, acknowledged, status_for
from .documents import cited_sheets
from .guarding import Author
from .rendering import page
from .site import Site, TheSite

router = APIRouter()


@router.get("/events/{event_id}")
def event(request: Request, site: TheSite, event_id: str, given: Form) -> Response:
    return _event_page(request, site, event_id, given)


@router.post("/events/{event_id}")
def change(request: Request, site: TheSite, author: Author, event_id: str, given: Form) -> Response:
    try:
        amended = _apply(given, event_id, author, site)
    except UsageError as error:
        given["seen"] = ""
        return _event_page(request, site, event_id, given, status_for(error), error=str(error))
    if given.is_trial:
        return _event_page(request, site, event_id, given, changes=list(differences([amended.before], [amended.after])))
    site.deliver()
    return RedirectResponse(f"{request.url.path}?decided={amended.decisions[-1].decision_id}", 303)


def _apply(given: Given, event_id: str, author: str, site: Site) -> Amended:
    amendment = Amendment(
        event_id, given.signed(author), site.resources, site.store, revision=given.number("seen"), trial=given.is_trial
    )
    match given["action"]:
        case "retract":
            return amendment.retract()
        case "merge":
            return amendment.merge(given["into"], given.order())
        case "amend":
            return amendment.amend({given.field()[1]: given["value"]})
    raise UsageError("Choose a decision.")


def _event_page(request: Request, site: Site, event_id: str, given: Given, code: int = 200, **values: Any) -> Response:
    story = site.answers.story(event_id)
    now, documents = story.rows[-1], {claim.sha256: claim for claim in story.claims}
    revision = given.number("revision") if given["revision"] else len(story.rows)
    if not 1 <= revision <= len(story.rows) or given["document"] not in ("", *documents):
        raise NotFound(f"{event_id} has no such revision or document.")
    document = documents.get(given["document"])
    row = story.rows[revision - 1] | (document.row if document else {})
    given["seen"] = given["seen"] or str(now["revision"])
    alike = latest(Revision, stock_code=now["stock_code"], type=now["type"], withdrawn=False)
    return page(
        request,
        "event",
        code,
        story=story,
        row=row,
        document=document,
        documents=documents,
        decisions=list({(one.at[:19], one.action, one.why): one for one in story.decisions}.values()),
        sheets=cited_sheets(site, [row]),
        others=[one for one in site.store.find(alike) if one.event_id != event_id][-50:]
        if request.state.author
        else [],
        given=given,
        decided=acknowledged(request, site),
        **{"changes": None, **values},
    )
