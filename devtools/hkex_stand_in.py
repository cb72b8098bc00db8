"""A stand-in for HKEXnews's search on loopback, with the quirks that its users have recorded."""

import json
from bisect import bisect_left, bisect_right
from dataclasses import dataclass
from datetime import date, datetime
from html import escape
from itertools import count
from urllib.parse import parse_qsl, urlsplit

from .site import Site

FORM = ("Announcements and Notices - [Dividend or Distribution (Announcement Form)]", "13251")
ROUTINE = ("Announcements and Notices - [Other - Miscellaneous / Inside Information]", "19800")
PLACEHOLDER = "An announcement has just been published by the issuer in the Chinese section of this website"


@dataclass(frozen=True, slots=True)
class Filing:
    number: int
    released: datetime
    codes: tuple[str, ...]
    title: str
    category: tuple[str, str]
    language: str
    delisted: bool
    link: str

    def row(self, total: int) -> dict[str, str]:
        headline = escape(self.category[0]).replace("/", "&#x2f;")
        return {
            "NEWS_ID": str(self.number),
            "DATE_TIME": f"{self.released:%d/%m/%Y %H:%M}",
            "STOCK_CODE": "<br/>".join(self.codes),
            "STOCK_NAME": "<br/>".join(f"STOCK {code}" for code in self.codes),
            "TITLE": escape(self.title),
            "LONG_TEXT": headline,
            "SHORT_TEXT": headline[:30] + "<br/>",
            "FILE_LINK": self.link,
            "FILE_TYPE": self.link.rpartition(".")[2].upper(),
            "FILE_INFO": "Multi-Files" if self.link.endswith("/index.htm") else "69KB",
            "TOTAL_COUNT": str(total),
        }


class Hkex:
    def __init__(self, site: Site) -> None:
        self.site, self.filings, self._numbers = site, [], count(1)
        self.names: dict[str, str] = {}
        self.tamper = lambda query, envelope: envelope
        site.add("search/titleSearchServlet.do", self._search)
        site.add("search/prefix.do", self._prefix)

    def file(
        self, when, code="99101", title="Notice", category=ROUTINE, body=None, *, language="EN", delisted=False, link=""
    ):
        released, number = datetime.fromisoformat(str(when)), next(self._numbers)
        link = link or f"/listedco/listconews/sehk/{released:%Y/%m%d/%Y%m%d}{number:05}.pdf"
        self.filings.append(Filing(number, released, tuple(code.split()), title, category, language, delisted, link))
        if body is not None:
            self.site.add(link[1:], body)
        return self.filings[-1]

    def _prefix(self, request):
        query = dict(parse_qsl(urlsplit(request.path).query))
        delisted, name = query["type"] == "I", query["name"]
        codes = {code for filing in self.filings if filing.delisted == delisted for code in filing.codes}
        names = {code: self.names.get(code, f"STOCK {code}") for code in codes}
        stocks = [{"stockId": 1, "code": f"1{name[1:]}", "name": "A WARRANT"}]
        stocks += [
            {"stockId": _stock_id(c, delisted), "code": c, "name": n} for c, n in names.items() if name in (c, n)
        ]
        return f"callback({json.dumps({'more': '1', 'stockInfo': stocks})});\r\n".encode()

    def _search(self, request):
        query = dict(parse_qsl(urlsplit(request.path).query))
        start, end = (date.fromisoformat(query[name]) for name in ("fromDate", "toDate"))
        language = "ZH" if query["lang"] in ("ZH", "zh") else "EN"
        category = query["t2code"] if query["searchType"] == "1" else None
        longest = 10**6 if query["stockId"] != "-1" else 366 if category else 31
        self.filings.sort(key=lambda filing: filing.released)
        bounds = (
            cut(self.filings, day, key=lambda f: f.released.date())
            for cut, day in ((bisect_left, start), (bisect_right, end))
        )
        found = [
            filing
            for filing in reversed(self.filings[slice(*bounds)] if (end - start).days < longest else [])
            if (filing.language, str(int(filing.delisted)), "SEHK")
            == (language, query.get("category"), query.get("market"))
            and category in (None, filing.category[1])
            and query["stockId"] in ("-1", *(str(_stock_id(code, filing.delisted)) for code in filing.codes))
        ]
        rows = [filing.row(len(found)) for filing in found[: min(int(query["rowRange"]), 10_000)]]
        envelope = {
            "result": json.dumps(rows),
            "hasNextRow": len(rows) < len(found),
            "rowRange": int(query["rowRange"]),
            "lang": "C" if language == "ZH" else "E",
            "loadedRecord": len(rows),
            "recordCnt": len(found),
        }
        reply = self.tamper(query, envelope)
        return json.dumps(reply).encode() if isinstance(reply, dict) else reply


def _stock_id(code: str, delisted: bool) -> int:
    return int(code) * 2 + delisted + 7
