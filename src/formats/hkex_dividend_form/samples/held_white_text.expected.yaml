reviewed: true
result:
  format: hkex_dividend_form
  outcome: review
  reasons:
  - invisible_text
  events:
  - type: cash_dividend
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    other_codes: not_applicable
    announcement_date: '2026-03-19'
    language: en
    status: new
    title: Final dividend for 2025
    dividend_type: final
    dividend_nature: ordinary
    financial_year_end: '2025-12-31'
    period_end: '2025-12-31'
    declared_amount: '4.50'
    declared_currency: HKD
    declared_per: 1
    declared_per_share: '4.50'
    basis: share
    proposed: true
    approval_date: '2026-05-14'
    payment_amount: '4.50'
    payment_currency: HKD
    payment_per: 1
    payment_per_share: '4.50'
    exchange_rate: '1'
    ex_date: '2026-05-18'
    lodge_deadline: '2026-05-19T16:30:00+08:00'
    book_close_start: '2026-05-20'
    book_close_end: '2026-05-22'
    record_date: '2026-05-22'
    payment_date: '2026-06-05'
    option: none
    withholding: not_applicable
pdf_filter:
- 1 LOOSE EF001
- 1 HEADING Disclaimer | A sample. The issuer and its figures are invented.
- 1 HEADING Cash Dividend Announcement
- 1 ROW Issuer name | Jade Kettle Holdings Limited
- 1 ROW Stock code | 99101
- 1 ROW Multi-counter stock code and currency | Not applicable
- 1 ROW Other related stock code(s) and name(s) | Not applicable
- 1 ROW Title of announcement | Final dividend for 2025
- 1 ROW Announcement date | 19 March 2026
- 1 ROW Status | New announcement
- 1 HEADING Information relating to the dividend
- 1 ROW Dividend type | Final
- 1 ROW Dividend nature | Ordinary
- 1 ROW For the financial year end | 31 December 2025
- 1 ROW Reporting period end for the dividend declared | 31 December 2025
- 1 ROW Dividend declared | HKD 4.50 per share
- 1 ROW Date of shareholders' approval | 14 May 2026
- 1 HEADING Information relating to Hong Kong share register
- 1 ROW Default currency and amount in which the dividend will be paid | HKD 4.50 per share
- '1 ROW Exchange rate | HKD 1 : HKD 1'
- 1 ROW Ex-dividend date | 18 May 2026
- 1 ROW Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend | 19 May 2026 16:30
- 1 ROW Book close period | From 20 May 2026 to 22 May 2026
- 1 ROW Record date | 22 May 2026
- 1 ROW Payment date | 05 June 2026
- 1 ROW Share registrar and its address | Paper Lantern Registrars 8 Invented Road Hong Kong
- 1 HEADING Information relating to withholding tax
- 1 ROW Details of withholding tax applied to the dividend declared | Not applicable
- 1 HEADING Other information
- 1 ROW Other information | Not applicable
- 1 LOOSE Page 1 of 1
- 1 LOOSE v 1.1.1
text_extract:
- 1 TITLE EF001
- '1 FIELD issuer ← Issuer name: Jade Kettle Holdings Limited'
- '1 FIELD stock_code ← Stock code: 99101'
- '1 FIELD other_codes ← Multi-counter stock code and currency: Not applicable'
- '1 FIELD title ← Title of announcement: Final dividend for 2025'
- '1 FIELD announcement_date ← Announcement date: 19 March 2026'
- '1 FIELD status ← Status: New announcement'
- '1 FIELD dividend_type ← Dividend type: Final'
- '1 FIELD dividend_nature ← Dividend nature: Ordinary'
- '1 FIELD financial_year_end ← For the financial year end: 31 December 2025'
- '1 FIELD period_end ← Reporting period end for the dividend declared: 31 December 2025'
- '1 FIELD declared_amount ← Dividend declared: HKD 4.50 per share'
- '1 FIELD approval_date ← Date of shareholders'' approval: 14 May 2026'
- '1 FIELD payment_amount ← Default currency and amount in which the dividend will be paid: HKD 4.50 per share'
- '1 FIELD exchange_rate ← Exchange rate: HKD 1 : HKD 1'
- '1 FIELD ex_date ← Ex-dividend date: 18 May 2026'
- '1 FIELD lodge_deadline ← Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend: 19 May 2026 16:30'
- '1 FIELD book_close_start ← Book close period: From 20 May 2026 to 22 May 2026'
- '1 FIELD record_date ← Record date: 22 May 2026'
- '1 FIELD payment_date ← Payment date: 05 June 2026'
- '1 FIELD withholding ← Details of withholding tax applied to the dividend declared: Not applicable'
- 1 FOLIO Page 1 of 1
deserialize:
- 'draft cash_dividend: 35 promised'
- keep option = none
- keep issuer = Jade Kettle Holdings Limited
- keep language = en
- keep stock_code = 99101
- keep other_codes = not_applicable
- keep title = Final dividend for 2025
- keep announcement_date = 2026-03-19
- keep status = new
- keep dividend_type = final
- keep dividend_nature = ordinary
- keep financial_year_end = 2025-12-31
- keep period_end = 2025-12-31
- keep declared_amount = 4.50
- keep declared_currency = HKD
- keep declared_per = 1
- keep basis = share
- keep approval_date = 2026-05-14
- keep payment_amount = 4.50
- keep payment_currency = HKD
- keep payment_per = 1
- keep basis = share
- keep exchange_rate = 1
- keep declared_currency = HKD
- keep payment_currency = HKD
- keep ex_date = 2026-05-18
- keep lodge_deadline = 2026-05-19T16:30:00+08:00
- keep book_close_start = 2026-05-20
- keep book_close_end = 2026-05-22
- keep record_date = 2026-05-22
- keep payment_date = 2026-06-05
- keep withholding = not_applicable
- folio 1 of 1
