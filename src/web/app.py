"""Puts the guard, the pages and the API together."""

from importlib.metadata import version
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles

from ..core.errors import DocumentError, ExdateError, NotFound, UsageError
from ..ledger.leases import LeaseError
from . import answers, api, documents, pages, review, sessions
from .guarding import Guard
from .rendering import page
from .site import Site

_STATUSES = {NotFound: 404, UsageError: 422, DocumentError: 422, LeaseError: 409}


def create_app(site: Site, guard: Guard) -> FastAPI:
    # FastAPI's own documentation pages load their scripts from another host.
    app = FastAPI(title="exdate", version=version("exdate"), docs_url=None, redoc_url=None)
    app.state.site, app.state.guard = site, guard
    app.middleware("http")(guard)
    app.exception_handler(ExdateError)(_explain)
    app.include_router(api.router)
    app.include_router(answers.router)
    for module in (pages, review, documents, sessions):
        app.include_router(module.router, include_in_schema=False)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")))
    return app


def _explain(request: Request, error: ExdateError) -> Response:
    status = _STATUSES.get(type(error), 503)
    if request.scope["path"].startswith("/api/"):
        return JSONResponse({"detail": str(error)}, status)
    return page(request, "problem", status, error=str(error))
