reviewed: true
result:
  format: hkex_board_meeting
  outcome: accepted
  reasons: []
  events:
  - type: board_meeting
    issuer: 玉壺控股有限公司
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: zh
    status: update
    meeting_date: '2026-03-31'
pdf_filter:
- 1 LINE 99101
- 1 LINE 玉壺控股有限公司
- 1 LINE 更改董事會會議日期
- 1 LINE 二零二六年三月十九日
- 1 PARAGRAPH 更改董事會會議日期
text_extract:
- '1 FIELD stock_code ← 股份代號: 99101'
- 1 FIELD issuer ← 玉壺控股有限公司
- 1 FIELD language ← 更改董事會會議日期
- '1 FIELD announcement_date ← 香港，: 二零二六年三月十九日'
- 1 TITLE 更改董事會會議日期
- '1 FIELD meeting_date ← 舉行: 二零二六年三月三十一日（星期二）'
deserialize:
- keep stock_code = 99101
- keep issuer = 玉壺控股有限公司
- keep language = zh
- keep announcement_date = 2026-03-19
- 'draft board_meeting: status = update, 5 promised'
- keep meeting_date = 2026-03-31
