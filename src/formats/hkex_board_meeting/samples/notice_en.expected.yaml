reviewed: true
result:
  format: hkex_board_meeting
  outcome: accepted
  reasons: []
  events:
  - type: board_meeting
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    meeting_date: '2026-03-30'
    considers_dividend: true
pdf_filter:
- 1 LINE 99101
- 1 LINE Jade Kettle Holdings Limited
- 1 LINE DATE OF BOARD MEETING
- 1 LINE 19 March 2026
- 1 PARAGRAPH DATE OF BOARD MEETING
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- 1 FIELD language ← DATE OF BOARD MEETING
- '1 FIELD announcement_date ← Hong Kong,: 19 March 2026'
- 1 TITLE DATE OF BOARD MEETING
- '1 FIELD meeting_date ← meet: Monday, 30 March 2026'
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep language = en
- keep announcement_date = 2026-03-19
- 'draft board_meeting: status = new, considers_dividend = True, 5 promised'
- keep meeting_date = 2026-03-30
