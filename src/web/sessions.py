"""Signing in with a token, and out."""

import re
from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import RedirectResponse

from .guarding import SESSION, Guard
from .rendering import page

router = APIRouter()

_OWN_PAGE = re.compile(r"/(?![/\\])[!-~]*")


@router.get("/sign-in")
def ask(request: Request, back: str = "") -> Response:
    return page(request, "sign_in", back=back)


@router.post("/sign-in")
def sign_in(request: Request, token: Annotated[str, Form()] = "", back: Annotated[str, Form()] = "") -> Response:
    guard: Guard = request.app.state.guard
    if not (author := guard.tokens.holder_of(token.strip())):
        return page(request, "sign_in", 401, back=back, error="That token is not known.")
    response = RedirectResponse(back if _OWN_PAGE.fullmatch(back) else "/review", 303)
    secure = request.headers.get("origin", "").startswith("https:")
    response.set_cookie(SESSION, guard.open_session(author), httponly=True, samesite="strict", secure=secure)
    return response


@router.post("/sign-out")
def sign_out(request: Request) -> Response:
    request.app.state.guard.close_session(request)
    return RedirectResponse("/", 303)
