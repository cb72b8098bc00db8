reviewed: true
result:
  format: hkex_dividend_form
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    issuer: Bank of Nine Bridges Co., Ltd.
    stock_code: '99102'
    other_codes: not_applicable
    announcement_date: '2026-03-19'
    language: en
    status: new
    title: Final dividend for 2025
    dividend_type: final
    dividend_nature: ordinary
    financial_year_end: '2025-12-31'
    period_end: '2025-12-31'
    declared_amount: '1.414'
    declared_currency: CNY
    declared_per: 10
    declared_per_share: '0.1414'
    basis: share
    proposed: true
    approval_date: '2026-05-14'
    payment_amount: to_be_announced
    payment_currency: HKD
    payment_per: to_be_announced
    payment_per_share: to_be_announced
    exchange_rate: to_be_announced
    ex_date: to_be_announced
    lodge_deadline: to_be_announced
    book_close_start: to_be_announced
    book_close_end: to_be_announced
    record_date: to_be_announced
    payment_date: to_be_announced
    option: none
    withholding: to_be_announced
pdf_filter:
- 1 LOOSE EF001
- 1 HEADING Disclaimer | A sample. The issuer and its figures are invented.
- 1 HEADING Cash Dividend Announcement
- 1 ROW Issuer name | Bank of Nine Bridges Co., Ltd.
- 1 ROW Stock code | 99102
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
- 1 ROW Dividend declared | RMB 1.414 per 10 shares
- 1 ROW Date of shareholders' approval | 14 May 2026
- 1 HEADING Information relating to Hong Kong share register
- 1 ROW Default currency and amount in which the dividend will be paid | HKD amount to be announced
- 1 ROW Exchange rate | To be announced
- 1 ROW Ex-dividend date | To be announced
- 1 ROW Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend | To be announced
- 1 ROW Book close period | To be announced
- 1 ROW Record date | To be announced
- 1 ROW Payment date | To be announced
- 1 ROW Share registrar and its address | Paper Lantern Registrars 8 Invented Road Hong Kong
- 1 HEADING Information relating to withholding tax
- 1 ROW Details of withholding tax applied to the dividend declared | To be announced
- 1 HEADING Other information
- 1 ROW Other information | Not applicable
- 1 LOOSE Page 1 of 1
- 1 LOOSE v 1.1.1
text_extract:
- 1 TITLE EF001
- '1 FIELD issuer ← Issuer name: Bank of Nine Bridges Co., Ltd.'
- '1 FIELD stock_code ← Stock code: 99102'
- '1 FIELD other_codes ← Multi-counter stock code and currency: Not applicable'
- '1 FIELD title ← Title of announcement: Final dividend for 2025'
- '1 FIELD announcement_date ← Announcement date: 19 March 2026'
- '1 FIELD status ← Status: New announcement'
- '1 FIELD dividend_type ← Dividend type: Final'
- '1 FIELD dividend_nature ← Dividend nature: Ordinary'
- '1 FIELD financial_year_end ← For the financial year end: 31 December 2025'
- '1 FIELD period_end ← Reporting period end for the dividend declared: 31 December 2025'
- '1 FIELD declared_amount ← Dividend declared: RMB 1.414 per 10 shares'
- '1 FIELD approval_date ← Date of shareholders'' approval: 14 May 2026'
- '1 FIELD payment_amount ← Default currency and amount in which the dividend will be paid: HKD amount to be announced'
- '1 FIELD exchange_rate ← Exchange rate: To be announced'
- '1 FIELD ex_date ← Ex-dividend date: To be announced'
- '1 FIELD lodge_deadline ← Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend: To be announced'
- '1 FIELD book_close_start ← Book close period: To be announced'
- '1 FIELD record_date ← Record date: To be announced'
- '1 FIELD payment_date ← Payment date: To be announced'
- '1 FIELD withholding ← Details of withholding tax applied to the dividend declared: To be announced'
- 1 FOLIO Page 1 of 1
deserialize:
- 'draft cash_dividend: 35 promised'
- keep option = none
- keep issuer = Bank of Nine Bridges Co., Ltd.
- keep language = en
- keep stock_code = 99102
- keep other_codes = not_applicable
- keep title = Final dividend for 2025
- keep announcement_date = 2026-03-19
- keep status = new
- keep dividend_type = final
- keep dividend_nature = ordinary
- keep financial_year_end = 2025-12-31
- keep period_end = 2025-12-31
- keep declared_amount = 1.414
- keep declared_currency = CNY
- keep declared_per = 10
- keep basis = share
- keep approval_date = 2026-05-14
- keep payment_amount = to_be_announced
- keep payment_currency = HKD
- keep payment_per = to_be_announced
- keep basis = to_be_announced
- keep exchange_rate = to_be_announced
- keep declared_currency = to_be_announced
- keep payment_currency = to_be_announced
- keep ex_date = to_be_announced
- keep lodge_deadline = to_be_announced
- keep book_close_start = to_be_announced
- keep book_close_end = to_be_announced
- keep record_date = to_be_announced
- keep payment_date = to_be_announced
- keep withholding = to_be_announced
- folio 1 of 1
