reviewed: true
result:
  format: hkex_monthly_return
  outcome: accepted
  reasons: []
  events:
  - type: share_capital
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-04-02'
    language: en
    status: new
    report: monthly
    class_number: 1
    share_class: Ordinary shares H
    listed_code: '99101'
    as_of: '2026-03-31'
    opening_shares: 9000000
    closing_shares: 8900000
    treasury_shares: 100000
  - type: share_capital
    issuer: Jade Kettle Holdings Limited
    stock_code: '99101'
    announcement_date: '2026-04-02'
    language: en
    status: new
    report: monthly
    class_number: 2
    share_class: Ordinary shares A
    listed_code: '699101'
    as_of: '2026-03-31'
    opening_shares: 700
    closing_shares: 700
    treasury_shares: 0
pdf_filter:
- 1 LINE FF301
- 1 LINE Monthly Return for Equity Issuer
- '1 LINE For the month ended: 31 March 2026   Status: New Submission'
- '1 LINE Name of Issuer: Jade Kettle Holdings Limited'
- '1 LINE Date Submitted: 02 April 2026'
- 1 LINE I. Movements in Authorised / Registered Share Capital
- 1 LINE 1. Class of shares Ordinary shares Type of shares H Listed on the Exchange Yes
- 1 LINE Stock code (if listed) 99101 Description
- 1 LINE Events Number of issued shares Number of treasury shares Total number of issued shares
- 1 LINE (excluding treasury shares)
- 1 LINE Balance at close of preceding month 50,000,000
- 1 LINE Balance at close of the month 50,000,000
- 1 LINE II. Movements in Issued Shares and/or Treasury Shares
- 1 LINE 1. Class of shares Ordinary shares Type of shares H Listed on the Exchange Yes
- 1 LINE Stock code (if listed) 99101 Description
- 1 LINE Events Number of issued shares Number of treasury shares Total number of issued shares
- 1 LINE (excluding treasury shares)
- 1 LINE Balance at close of preceding month 9,000,000 0
- 1 LINE Increase / decrease (-) -100,000 100,000
- 1 LINE Balance at close of the month 8,900,000 100,000
- 1 LINE 2. Class of shares Ordinary shares Type of shares A Listed on the Exchange No
- 1 LINE Stock code (if listed) 699101 Description
- 1 LINE Events Number of issued shares Number of treasury shares Total number of issued shares
- 1 LINE (excluding treasury shares)
- 1 LINE Balance at close of preceding month 700 0 700
- 1 LINE Balance at close of the month 700 0 700
- 1 LINE III. Details of Movements in Issued Shares and/or Treasury Shares
- 1 LINE Page 1 of 1
- 1 ROW 1. Class of shares
- 1 ROW 2. Class of shares
text_extract:
- 1 TITLE Monthly Return for Equity Issuer
- '1 FIELD as_of ← For the month ended: 31 March 2026'
- '1 FIELD status ← Status: New Submission'
- '1 FIELD issuer ← Name of Issuer: Jade Kettle Holdings Limited'
- '1 FIELD announcement_date ← Date Submitted: 02 April 2026'
- 1 FOLIO Page 1 of 1
- 1 RECORD 1. Class of shares
- 1 RECORD 2. Class of shares
deserialize:
- keep report = monthly
- keep language = en
- keep as_of = 2026-03-31
- keep status = new
- keep issuer = Jade Kettle Holdings Limited
- keep announcement_date = 2026-04-02
- folio 1 of 1
- keep stock_code = 99101
- 'draft share_capital: class_number = 1, share_class = Ordinary shares H, listed_code = 99101, opening_shares = 9000000, closing_shares = 8900000, treasury_shares = 100000, 7 promised'
- tally 9000000 + -100000 = 8900000
- tally 0 + 100000 = 100000
- 'draft share_capital: class_number = 2, share_class = Ordinary shares A, listed_code = 699101, opening_shares = 700, closing_shares = 700, treasury_shares = 0, 7 promised'
- tally 700 = 700
- tally 0 = 0
- tally 700 + 0 = 700
