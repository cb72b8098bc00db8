reviewed: true
result:
  format: hkex_capital_change
  outcome: accepted
  reasons: []
  events:
  - type: share_subdivision
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-04-24'
    language: en
    status: withdrawal
pdf_filter:
- '1 PARAGRAPH (Incorporated in Bermuda with limited liability) (Stock Code: 99101)'
- 1 PARAGRAPH Jade Kettle Holdings Limited
- 1 PARAGRAPH Hong Kong, 24 April 2026
- 1 HEADING LAPSE OF THE PROPOSED SHARE SUBDIVISION
- 1 PARAGRAPH LAPSE OF THE PROPOSED SHARE SUBDIVISION
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- '1 FIELD announcement_date ← Hong Kong,: 24 April 2026'
- 1 TITLE LAPSE OF THE PROPOSED SHARE SUBDIVISION
- 1 ACTION SUBDIVISION
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep announcement_date = 2026-04-24
- keep language = en
- 'draft share_subdivision: status = withdrawal, 17 promised'
