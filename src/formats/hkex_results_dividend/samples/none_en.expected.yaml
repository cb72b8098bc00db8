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
- '1 PARAGRAPH (Incorporated in Bermuda with limited liability) (Stock Code: 99101)'
- 1 PARAGRAPH Jade Kettle Holdings Limited
- 1 PARAGRAPH Hong Kong, 19 March 2026
- 1 HEADING ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
- 1 PARAGRAPH ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- '1 FIELD announcement_date ← Hong Kong,: 19 March 2026'
- 1 TITLE ANNUAL RESULTS FOR THE YEAR ENDED 31 DECEMBER 2025
- 1 DENIAL not recommend the payment of a final dividend
- '1 FIELD period_end ← ENDED: 31 DECEMBER 2025'
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep announcement_date = 2026-03-19
- keep language = en
- 'draft denial: statement = not recommend the payment of a final dividend, 4 promised'
- keep period_end = 2025-12-31
