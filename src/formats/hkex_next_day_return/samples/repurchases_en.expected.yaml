reviewed: true
result:
  format: hkex_next_day_return
  outcome: accepted
  reasons: []
  events:
  - type: share_capital
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    report: next_day
    class_number: 1
    share_class: Ordinary shares
    listed_code: '99101'
    opening_date: '2026-02-28'
    as_of: '2026-03-19'
    opening_shares: 9000000
    closing_shares: 9005000
    treasury_shares: 0
  - type: share_repurchase
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    listed_code: '99101'
    trade_date: '2026-03-18'
    shares: 100000
    highest_price: '10.5'
    lowest_price: '9.9'
    total_paid: '1020000'
    currency: HKD
  - type: share_repurchase
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: en
    status: new
    listed_code: '99101'
    trade_date: '2026-03-19'
    shares: 50000
    highest_price: '10'
    lowest_price: '10'
    total_paid: '500000'
    currency: HKD
pdf_filter:
- 1 LINE FF305
- 1 LINE Next Day Disclosure Return
- '1 LINE Instrument: Equity issuer   Status: New Submission'
- '1 LINE Name of Issuer: Jade Kettle Holdings Limited'
- '1 LINE Date Submitted: 19 March 2026'
- 1 LINE 1. Class of shares Ordinary shares Type of shares Not applicable Listed on the Exchange Yes
- 1 LINE Stock code (if listed) 99101 Description
- 1 LINE Events Number of issued shares Number of treasury shares Total number of issued shares
- 1 LINE (excluding treasury shares)
- 1 LINE Opening balance as at (Note 1) 28 February 2026 9,000,000 0 9,000,000
- 1 LINE 1). Exercise of options on 2 March 2026 5,000
- 1 LINE Closing balance as at (Notes 5 and 6) 19 March 2026 9,005,000 0 9,005,000
- 1 LINE B. Shares redeemed or repurchased for cancellation but not yet cancelled
- 1 LINE 1). Shares repurchased on 3 March 2026 70,000
- 1 LINE Section II
- 1 LINE 1. Class of shares Ordinary shares Type of shares Not applicable Listed on the Exchange Yes
- 1 LINE Stock code (if listed) 99101 Description
- 1 LINE A. Repurchase report
- 1 LINE Trading date Number of shares Method of repurchase Repurchase price per share Lowest repurchase price Aggregate price paid $
- 1 LINE repurchased (Note 1) or highest repurchase price per share $
- 1 LINE per share $
- 1 LINE 1). 18 March 2026 100,000 On the Exchange HKD 10.5 HKD 9.9 HKD 1,020,000
- 1 LINE 2). 19 March 2026 50,000 On the Exchange HKD 10 HKD 10 HKD 500,000
- 1 LINE Total number of shares 150,000 Aggregate price paid $ HKD 1,520,000
- 1 LINE repurchased
- 1 LINE Number of shares 150,000
- 1 LINE repurchased for cancellation
- 1 LINE B. Additional information for issuer who has a primary listing on the Exchange
- 1 LINE Page 1 of 1
- 1 ROW 1. Class of shares
- 1 ROW A. Repurchase report
text_extract:
- 1 TITLE Next Day Disclosure Return
- '1 FIELD status ← Status: New Submission'
- '1 FIELD issuer ← Name of Issuer: Jade Kettle Holdings Limited'
- '1 FIELD announcement_date ← Date Submitted: 19 March 2026'
- 1 FOLIO Page 1 of 1
- 1 RECORD 1. Class of shares
- 1 RECORD A. Repurchase report
deserialize:
- keep report = next_day
- keep language = en
- keep status = new
- keep issuer = Jade Kettle Holdings Limited
- keep announcement_date = 2026-03-19
- folio 1 of 1
- keep stock_code = 99101
- 'draft share_capital: class_number = 1, share_class = Ordinary shares, listed_code = 99101, opening_date = 2026-02-28, as_of = 2026-03-19, opening_shares = 9000000, closing_shares = 9005000, treasury_shares = 0, 6 promised'
- tally 9000000 + 5000 = 9005000
- tally 0 = 0
- tally 9005000 + 0 = 9005000
- keep stock_code = 99101
- 'draft share_repurchase: listed_code = 99101, shares = 100000, highest_price = 10.5, lowest_price = 9.9, total_paid = 1020000, trade_date = 2026-03-18, currency = HKD, 5 promised'
- 'draft share_repurchase: listed_code = 99101, shares = 50000, highest_price = 10, lowest_price = 10, total_paid = 500000, trade_date = 2026-03-19, currency = HKD, 5 promised'
- tally 100000 + 50000 = 150000
- tally 1020000 + 500000 = 1520000
