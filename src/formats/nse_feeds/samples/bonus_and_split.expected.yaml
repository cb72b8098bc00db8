reviewed: true
result:
  format: nse_corporate_action
  outcome: accepted
  reasons: []
  events:
  - type: share_subdivision
    issuer: Paper Lantern Limited
    stock_code: LANTERN
    status: new
    new_shares: 5
    ex_date: '2026-09-04'
    record_date: '2026-09-04'
    old_shares: 2
    face_value_before: '10'
    face_value_after: '4'
  - type: bonus_issue
    issuer: Paper Lantern Limited
    stock_code: LANTERN
    status: new
    new_shares: 3
    ex_date: '2026-09-04'
    record_date: '2026-09-04'
    held_shares: 2
pdf_filter:
- 1 ROW symbol LANTERN comp Paper Lantern Limited series EQ subject Bonus 3:2/Face Value Split (Sub-Division) - From Rs 10/- Per Share To Rs 4/- Per Share exDate 04-Sep-2026 recDate 04-Sep-2026
text_extract:
- 1 RECORD symbol LANTERN comp Paper Lantern Limited series EQ subject Bonus 3:2/Face Value Split (Sub-Division) - From Rs 10/- Per Share To Rs 4/- Per Share exDate 04-Sep-2026 recDate 04-Sep-2026
deserialize:
- 'draft share_subdivision: stock_code = LANTERN, issuer = Paper Lantern Limited, ex_date = 2026-09-04, record_date = 2026-09-04, status = new, face_value_before = 10, face_value_after = 4'
- 'draft bonus_issue: stock_code = LANTERN, issuer = Paper Lantern Limited, ex_date = 2026-09-04, record_date = 2026-09-04, status = new, new_shares = 3, held_shares = 2'
