reviewed: true
result:
  format: nse_insider_trade
  outcome: accepted
  reasons: []
  events:
  - type: insider_trade
    issuer: Paper Lantern Limited
    stock_code: LANTERN
    announcement_date: '2026-03-12'
    person: Lantern Holdings Private Limited
    relationship: Promoter Group
    side: sell
    mode: Market Sale
    security: Equity Shares
    shares: 1200
    value: '345600'
    trade_start: '2026-03-09'
    trade_end: '2026-03-10'
pdf_filter:
- 1 ROW symbol LANTERN company Paper Lantern Limited acqName Lantern Holdings Private Limited personCategory Promoter Group secType Equity Shares secAcq 1200 secVal 345600 tdpTransactionType Sell acqMode Market Sale acqfromDt 09-Mar-2026 acqtoDt 10-Mar-2026 date 12-Mar-2026 18:05
text_extract:
- 1 RECORD symbol LANTERN company Paper Lantern Limited acqName Lantern Holdings Private Limited personCategory Promoter Group secType Equity Shares secAcq 1200 secVal 345600 tdpTransactionType Sell acqMode Market Sale acqfromDt 09-Mar-2026 acqtoDt 10-Mar-2026 date 12-Mar-2026 18:05
deserialize:
- 'draft insider_trade: stock_code = LANTERN, issuer = Paper Lantern Limited, announcement_date = 2026-03-12, person = Lantern Holdings Private Limited, relationship = Promoter Group, mode = Market Sale, security = Equity Shares, trade_start = 2026-03-09, trade_end = 2026-03-10, side = sell, shares = 1200, value = 345600'
