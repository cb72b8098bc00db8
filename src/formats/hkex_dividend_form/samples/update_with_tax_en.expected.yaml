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
    announcement_date: '2026-05-15'
    language: en
    status: update
    title: Final dividend for 2025
    update_reason: The terms are updated.
    dividend_type: final
    dividend_nature: ordinary
    financial_year_end: '2025-12-31'
    period_end: '2025-12-31'
    declared_amount: '1.414'
    declared_currency: CNY
    declared_per: 10
    declared_per_share: '0.1414'
    basis: share
    proposed: false
    approval_date: '2026-05-14'
    payment_amount: '1.549'
    payment_currency: HKD
    payment_per: 10
    payment_per_share: '0.1549'
    exchange_rate: '1.0955'
    ex_date: '2026-05-18'
    lodge_deadline: '2026-05-19T16:30:00+08:00'
    book_close_start: '2026-05-20'
    book_close_end: '2026-05-22'
    record_date: '2026-05-22'
    payment_date: '2026-06-05'
    option: none
    withholding:
    - holder: Enterprise - non-resident
      holder_class: non_resident_enterprise
      rate: '10'
      condition: Includes nominees and trustees.
    - holder: Individual - resident
      holder_class: resident_individual
      rate: '20'
      condition: For holdings through Stock Connect.
pdf_filter:
- 1 LOOSE EF001
- 1 HEADING Disclaimer | A sample. The issuer and its figures are invented.
- 1 HEADING Cash Dividend Announcement
- 1 ROW Issuer name | Bank of Nine Bridges Co., Ltd.
- 1 ROW Stock code | 99102
- 1 ROW Multi-counter stock code and currency | Not applicable
- 1 ROW Other related stock code(s) and name(s) | Not applicable
- 1 ROW Title of announcement | Final dividend for 2025
- 1 ROW Announcement date | 15 May 2026
- 1 ROW Status | Update to previous announcement
- 1 ROW Reason for the update / change | The terms are updated.
- 1 HEADING Information relating to the dividend
- 1 ROW Dividend type | Final
- 1 ROW Dividend nature | Ordinary
- 1 ROW For the financial year end | 31 December 2025
- 1 ROW Reporting period end for the dividend declared | 31 December 2025
- 1 ROW Dividend declared | RMB 1.414 per 10 shares
- 1 ROW Date of shareholders' approval | 14 May 2026
- 1 HEADING Information relating to Hong Kong share register
- 1 ROW Default currency and amount in which the dividend will be paid | HKD 1.549 per 10 shares
- '1 ROW Exchange rate | RMB 1 : HKD 1.0955'
- 1 ROW Ex-dividend date | 18 May 2026
- 1 ROW Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend | 19 May 2026 16:30
- 1 ROW Book close period | From 20 May 2026 to 22 May 2026
- 1 ROW Record date | 22 May 2026
- 1 ROW Payment date | 05 June 2026
- 1 ROW Share registrar and its address | Paper Lantern Registrars 8 Invented Road Hong Kong
- 1 HEADING Information relating to withholding tax
- 1 ROW Details of withholding tax applied to the dividend declared | The Bank withholds tax at the rates below, and at 5% under some treaties. | Type of shareholders | Tax rate | Other relevant information | (if any) | Enterprise - non-resident | 10% | Includes nominees and trustees. | Individual - resident | 20% | For holdings through Stock Connect.
- 1 LOOSE Page 1 of 2
- 1 LOOSE v 1.1.1
- 2 LOOSE EF001
- 2 HEADING Other information
- 2 ROW Other information | Not applicable
- 2 LOOSE Page 2 of 2
- 2 LOOSE v 1.1.1
text_extract:
- 1 TITLE EF001
- '1 FIELD issuer ← Issuer name: Bank of Nine Bridges Co., Ltd.'
- '1 FIELD stock_code ← Stock code: 99102'
- '1 FIELD other_codes ← Multi-counter stock code and currency: Not applicable'
- '1 FIELD title ← Title of announcement: Final dividend for 2025'
- '1 FIELD announcement_date ← Announcement date: 15 May 2026'
- '1 FIELD status ← Status: Update to previous announcement'
- '1 FIELD update_reason ← Reason for the update / change: The terms are updated.'
- '1 FIELD dividend_type ← Dividend type: Final'
- '1 FIELD dividend_nature ← Dividend nature: Ordinary'
- '1 FIELD financial_year_end ← For the financial year end: 31 December 2025'
- '1 FIELD period_end ← Reporting period end for the dividend declared: 31 December 2025'
- '1 FIELD declared_amount ← Dividend declared: RMB 1.414 per 10 shares'
- '1 FIELD approval_date ← Date of shareholders'' approval: 14 May 2026'
- '1 FIELD payment_amount ← Default currency and amount in which the dividend will be paid: HKD 1.549 per 10 shares'
- '1 FIELD exchange_rate ← Exchange rate: RMB 1 : HKD 1.0955'
- '1 FIELD ex_date ← Ex-dividend date: 18 May 2026'
- '1 FIELD lodge_deadline ← Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend: 19 May 2026 16:30'
- '1 FIELD book_close_start ← Book close period: From 20 May 2026 to 22 May 2026'
- '1 FIELD record_date ← Record date: 22 May 2026'
- '1 FIELD payment_date ← Payment date: 05 June 2026'
- '1 FIELD withholding.holder ← Type of shareholders: Enterprise - non-resident'
- '1 FIELD withholding.rate ← Tax rate: 10%'
- '1 FIELD withholding.condition ← Other relevant information: Includes nominees and trustees.'
- '1 FIELD withholding.holder ← Type of shareholders: Individual - resident'
- '1 FIELD withholding.rate ← Tax rate: 20%'
- '1 FIELD withholding.condition ← Other relevant information: For holdings through Stock Connect.'
- 1 FOLIO Page 1 of 2
- 2 TITLE EF001
- 2 FOLIO Page 2 of 2
deserialize:
- 'draft cash_dividend: 35 promised'
- keep option = none
- keep issuer = Bank of Nine Bridges Co., Ltd.
- keep language = en
- keep stock_code = 99102
- keep other_codes = not_applicable
- keep title = Final dividend for 2025
- keep announcement_date = 2026-05-15
- keep status = update
- keep update_reason = The terms are updated.
- keep dividend_type = final
- keep dividend_nature = ordinary
- keep financial_year_end = 2025-12-31
- keep period_end = 2025-12-31
- keep declared_amount = 1.414
- keep declared_currency = CNY
- keep declared_per = 10
- keep basis = share
- keep approval_date = 2026-05-14
- keep payment_amount = 1.549
- keep payment_currency = HKD
- keep payment_per = 10
- keep basis = share
- keep exchange_rate = 1.0955
- keep declared_currency = CNY
- keep payment_currency = HKD
- keep ex_date = 2026-05-18
- keep lodge_deadline = 2026-05-19T16:30:00+08:00
- keep book_close_start = 2026-05-20
- keep book_close_end = 2026-05-22
- keep record_date = 2026-05-22
- keep payment_date = 2026-06-05
- keep withholding.holder[1] = Enterprise - non-resident
- keep withholding.rate[1] = 10
- keep withholding.condition[1] = Includes nominees and trustees.
- keep withholding.holder[2] = Individual - resident
- keep withholding.rate[2] = 20
- keep withholding.condition[2] = For holdings through Stock Connect.
- folio 1 of 2
- keep option = none
- folio 2 of 2
