reviewed: true
result:
  format: hkex_results_dividend
  outcome: no_event
  reasons: []
  events:
  - type: denial
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    statement: not recommend the payment of a final dividend
pdf_filter:
- 1 LINE 99101
- 1 LINE Jade Kettle Holdings Limited
- 1 LINE ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
- 1 LINE 19 March 2026
- 1 PARAGRAPH ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- 1 FIELD language ← ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
- '1 FIELD announcement_date ← Hong Kong,: 19 March 2026'
- 1 DENIAL not recommend the payment of a final dividend
- '1 FIELD period_end ← ENDED: 31 DECEMBER 2025'
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep language = en
- keep announcement_date = 2026-03-19
- 'draft denial: statement = not recommend the payment of a final dividend, 4 promised'
- keep period_end = 2025-12-31
