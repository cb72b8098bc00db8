"""HKEX dividend forms. Keywords replace the printed values; None leaves a row out."""

from collections.abc import Sequence
from typing import Any

from .forms import TOP, Heading, Row, ruled_form

# A key, the English label and value, and the Chinese label and value. A heading has no key.
_ROWS: list[tuple[str, str, str | None, str, str | None]] = [
    ("issuer", "Issuer name", "Jade Kettle Holdings Limited", "發行人名稱", "玉壺控股有限公司"),
    ("code", "Stock code", "99101", "股份代號", "99101"),
    ("counters", "Multi-counter stock code and currency", "Not applicable", "多櫃檯股份代號及貨幣", "不適用"),
    ("related", "Other related stock code(s) and name(s)", "Not applicable", "相關股份代號及名稱", "不適用"),
    ("title", "Title of announcement", "Final dividend for 2025", "公告標題", "2025年度末期股息"),
    ("announced", "Announcement date", "19 March 2026", "公告日期", "2026年3月19日"),
    ("status", "Status", "New announcement", "公告狀態", "新公告"),
    ("reason", "Reason for the update / change", None, "更新/撤回理由", None),
    ("", "Information relating to the dividend", None, "股息信息", None),
    ("type", "Dividend type", "Final", "股息類型", "末期"),
    ("nature", "Dividend nature", "Ordinary", "股息性質", "普通股息"),
    ("year_end", "For the financial year end", "31 December 2025", "財政年末", "2025年12月31日"),
    ("period_end", "Reporting period end for the dividend declared", "31 December 2025", "宣派股息的報告期末", "2025年12月31日"),
    ("declared", "Dividend declared", "HKD 4.50 per share", "宣派股息", "每 股 4.50 HKD"),
    ("approval", "Date of shareholders' approval", "14 May 2026", "股東批准日期", "2026年5月14日"),
    ("default", "Default option", None, "預設選項", None),
    ("scrip", "Price at which cash dividend would be converted into scrip", None, "現金股息轉換為代息股份的價格", None),
    ("", "Information relating to Hong Kong share register", None, "香港過戶登記處相關信息", None),
    ("paid", "Default currency and amount in which the dividend will be paid", "", "派息金額及公司預設派發貨幣", ""),
    ("rate", "Exchange rate", "HKD 1 : HKD 1", "匯率", "1 HKD : 1 HKD"),
    ("alternate1", "Alternate currency 1 and amount in which the dividend will be paid", None, "第一項可選擇貨幣之派息金額", None),
    ("rate1", "Exchange rate for alternate currency 1", None, "第一項可選擇貨幣之匯率", None),
    ("alternate2", "Alternate currency 2 and amount in which the dividend will be paid", None, "第二項可選擇貨幣之派息金額", None),
    ("rate2", "Exchange rate for alternate currency 2", None, "第二項可選擇貨幣之匯率", None),
    ("election", "Option election deadline", None, "選擇權截止時限", None),
    ("ex", "Ex-dividend date", "18 May 2026", "除淨日", "2026年5月18日"),
    (
        "lodge",
        "Latest time to lodge transfer documents for registration with share registrar for determining entitlement"
        " to the dividend",
        "19 May 2026 16:30",
        "為符合獲取股息分派而遞交股份過戶文件之最後時限",
        "2026年5月19日 16:30",
    ),
    ("books", "Book close period", "From 20 May 2026 to 22 May 2026", "暫停辦理股份過戶登記手續之日期", "由 2026年5月20日 至 2026年5月22日"),
    ("record", "Record date", "22 May 2026", "記錄日期", "2026年5月22日"),
    ("payment", "Payment date", "05 June 2026", "股息派發日", "2026年6月5日"),
    ("registrar", "Share registrar and its address", "Paper Lantern Registrars\n8 Invented Road\nHong Kong", "股份過戶登記處及其地址", "紙燈籠證券登記有限公司\n虛構道8號\n香港"),
    ("", "Information relating to withholding tax", None, "代扣所得稅信息", None),
    ("tax", "Details of withholding tax applied to the dividend declared", "Not applicable", "股息所涉及的代扣所得稅", "不適用"),
    ("", "Other information", None, "其他信息", None),
    ("other", "Other information", "Not applicable", "其他信息", "不適用"),
]  # fmt: skip
_OPENING = {
    "en": ("Disclaimer", "A sample. The issuer and its figures are invented.", "Cash Dividend Announcement"),
    "zh": ("免責聲明", "此為樣本。發行人及數字均屬虛構。", "股票發行人現金股息公告"),
}

TO_BE_ANNOUNCED = dict.fromkeys(("ex", "lodge", "books", "record", "payment"), "To be announced")
UPDATE = {"status": "Update to previous announcement", "reason": "The terms are updated."}
WITHDRAWAL = {"status": "Withdrawal of dividend announcement", "reason": "It was not approved.", **TO_BE_ANNOUNCED}


def dividend_form(
    language: str = "en",
    form: str = "EF001",
    *,
    extra: Sequence[Row] = (),
    labels: dict[str, str] | None = None,
    top: float = TOP,
    **values: Any,
) -> bytes:
    """The paid amount is the declared one unless it is given. `extra` rows follow the payment date."""
    printed = [(key, *(texts[:2] if language == "en" else texts[2:])) for key, *texts in _ROWS]
    defaults = {key: value for key, _, value in printed if key}
    if unknown := values.keys() - defaults.keys():
        raise TypeError(f"no such row: {unknown}")
    values = defaults | {"paid": values.get("declared", defaults["declared"])} | values
    notice, disclaimer, title = _OPENING[language]
    rows: list[Row] = [Heading(notice), disclaimer, Heading(title)]
    for key, label, _ in printed:
        if not key:
            rows.append(Heading(label))
        elif values[key] is not None:
            rows.append(((labels or {}).get(key, label), values[key]))
        if key == "payment":
            rows += extra
    return ruled_form(form, rows, language, top)
