reviewed: true
result:
  format: hkex_capital_change
  outcome: accepted
  reasons: []
  events:
  - type: bonus_issue
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    new_shares: 3
    record_date: '2026-04-27'
    held_shares: 2
    ex_date: '2026-04-20'
pdf_filter:
- 1 LINE 99101
- 1 LINE Jade Kettle Holdings Limited
- 1 LINE PROPOSED BONUS ISSUE OF SHARES
- 1 LINE 19 March 2026
- 1 PARAGRAPH PROPOSED BONUS ISSUE OF SHARES
- 1 ROW Last day of dealings in the Shares on a cum-entitlement basis | Sunday, 19 April
- 1 ROW First day of dealings in the Shares on an ex-entitlement basis | Monday, 20 April
- 1 ROW Latest time for lodging transfers of Shares | 9:00 a.m. on Tuesday, 21 April
- 1 ROW Record Date | Monday, 27 April
- 1 ROW Dealings in the Bonus Shares commence | 9:00 a.m. on Tuesday, 5 May
text_extract:
- '1 FIELD stock_code ← Stock Code: 99101'
- 1 FIELD issuer ← Jade Kettle Holdings Limited
- 1 FIELD language ← PROPOSED BONUS ISSUE OF SHARES
- '1 FIELD announcement_date ← Hong Kong,: 19 March 2026'
- 1 ACTION Bonus Issue
- '1 RATIO Bonus Issue: 3'
- '1 RECORD Last day of dealings in the Shares on a cum-entitlement basis: Sunday, 19 April'
- '1 RECORD First day of dealings in the Shares on an ex-entitlement basis: Monday, 20 April'
- '1 RECORD Latest time for lodging transfers of Shares: 9:00 a.m. on Tuesday, 21 April'
- '1 RECORD Record Date: Monday, 27 April'
- '1 RECORD Dealings in the Bonus Shares commence: 9:00 a.m. on Tuesday, 5 May'
deserialize:
- keep stock_code = 99101
- keep issuer = Jade Kettle Holdings Limited
- keep language = en
- keep announcement_date = 2026-03-19
- 'draft bonus_issue: status = new, 8 promised'
- keep new_shares in bonus_issue = 3
- keep held_shares in bonus_issue = 2
- keep ex_date in rights_issue = 2026-04-20
- keep ex_date in bonus_issue = 2026-04-20
- keep record_date in rights_issue = 2026-04-27
- keep record_date in bonus_issue = 2026-04-27
