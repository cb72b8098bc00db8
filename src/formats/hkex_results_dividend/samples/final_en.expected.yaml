reviewed: true
result:
  format: hkex_results_dividend
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    dividend_type: final
    dividend_nature: ordinary
    period_end: '2025-12-31'
    declared_amount: '4.50'
    declared_currency: HKD
    declared_per: 1
    declared_per_share: '4.50'
    basis: share
    proposed: true
    lodge_deadline: '2026-05-19T16:30:00+08:00'
    book_close_start: '2026-05-20'
    book_close_end: '2026-05-22'
    record_date: '2026-05-22'
    payment_date: '2026-06-05'
pdf_filter:
- 1 LINE 99101
- 1 LINE Jade Kettle Holdings Limited
- 1 LINE ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025 FINAL DIVIDEND
- 1 LINE 19 March 2026
- 1 PARAGRAPH ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025 FINAL DIVIDEND
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- 1 FIELD language ← ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025 FINAL DIVIDEND
- '1 FIELD announcement_date ← Hong Kong,: 19 March 2026'
- 1 DECLARATION HK$4.50
- '1 FIELD payment_date ← paid on or about: 5 June 2026'
- '1 FIELD record_date ← names appear on the register of members on: 22 May 2026'
- '1 FIELD book_close_start ← closed: 20 May 2026'
- '1 FIELD book_close_end ← closed: 22 May 2026'
- '1 FIELD lodge_deadline ← lodge: 4:30 p.m. on Tuesday, 19 May 2026'
- '1 FIELD period_end ← ENDED: 31 DECEMBER 2025'
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep language = en
- keep announcement_date = 2026-03-19
- 'draft cash_dividend: status = new, dividend_type = final, dividend_nature = ordinary, declared_amount = 4.50, declared_currency = HKD, declared_per = 1, basis = share, proposed = True, 11 promised'
- keep payment_date = 2026-06-05
- keep record_date = 2026-05-22
- keep book_close_start = 2026-05-20
- keep book_close_end = 2026-05-22
- keep lodge_deadline = 2026-05-19T16:30:00+08:00
- keep period_end = 2025-12-31
