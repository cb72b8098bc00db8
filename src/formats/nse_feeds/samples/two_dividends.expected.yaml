reviewed: true
result:
  format: nse_corporate_action
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    issuer: Paper Lantern Limited
    stock_code: LANTERN
    status: new
    dividend_type: final
    dividend_nature: ordinary
    declared_amount: '4.50'
    declared_currency: INR
    declared_per: 1
    declared_per_share: '4.50'
    ex_date: '2026-08-07'
    record_date: '2026-08-07'
  - type: cash_dividend
    issuer: Paper Lantern Limited
    stock_code: LANTERN
    status: new
    dividend_nature: special
    declared_amount: '1'
    declared_currency: INR
    declared_per: 1
    declared_per_share: '1'
    ex_date: '2026-08-07'
    record_date: '2026-08-07'
pdf_filter:
- 1 ROW symbol LANTERN comp Paper Lantern Limited series EQ subject Annual General Meeting/Final Dividend - Rs 4.50 Per Share/Special Dividend - Re 1 Per Share exDate 07-Aug-2026 recDate 07-Aug-2026 bcStartDate - bcEndDate -
text_extract:
- 1 RECORD symbol LANTERN comp Paper Lantern Limited series EQ subject Annual General Meeting/Final Dividend - Rs 4.50 Per Share/Special Dividend - Re 1 Per Share exDate 07-Aug-2026 recDate 07-Aug-2026 bcStartDate - bcEndDate -
deserialize:
- 'draft cash_dividend: stock_code = LANTERN, issuer = Paper Lantern Limited, ex_date = 2026-08-07, record_date = 2026-08-07, status = new, declared_amount = 4.50, declared_currency = INR, declared_per = 1, dividend_nature = ordinary, dividend_type = final'
- 'draft cash_dividend: stock_code = LANTERN, issuer = Paper Lantern Limited, ex_date = 2026-08-07, record_date = 2026-08-07, status = new, declared_amount = 1, declared_currency = INR, declared_per = 1, dividend_nature = special'
