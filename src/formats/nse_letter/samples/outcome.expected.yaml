# Check this against the PDF, starting from the result. Then change the next line to true.
reviewed: true
result:
  format: nse_letter
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    stock_code: KAVERILOOM
    announcement_date: '2026-05-12'
    language: en
    status: new
    dividend_type: interim
    dividend_nature: ordinary
    declared_amount: '2.50'
    declared_currency: INR
    declared_per: 1
    declared_per_share: '2.50'
    basis: share
    proposed: false
    record_date: '2026-05-22'
    face_value: '10'
    declared_percent: '25'
  - type: bonus_issue
    stock_code: KAVERILOOM
    announcement_date: '2026-05-12'
    language: en
    status: new
    new_shares: 2
    held_shares: 5
  - type: earnings
    stock_code: KAVERILOOM
    announcement_date: '2026-05-12'
    language: en
    status: new
    period_end: '2026-03-31'
    consolidated: false
    revenue: '12431050000'
    net_profit: '752000000'
    eps: '18.80'
    currency: INR
pdf_filter:
- 1 PARAGRAPH KAVERI LOOMS LIMITED
text_extract:
- 1 RECORD KAVERI LOOMS LIMITED
deserialize:
- 'tag board_outcome by board_outcome@1: Outcome'
- 'tag earnings by results_approved@1: audited financial results'
- 'tag dividend by dividend@1: record date for the interim dividend'
- keep language = en
- keep status = new
- keep stock_code = KAVERILOOM
- keep announcement_date = 2026-05-12
- keep declared_amount in 0 = 2.50
- keep face_value in 0 = 10
- keep declared_currency in 0 = INR
- keep declared_currency in 0 = INR
- keep declared_percent in 0 = 25
- keep declared_per in 0 = 1
- keep basis in 0 = share
- keep dividend_nature in 0 = ordinary
- keep dividend_type in 0 = interim
- keep proposed in 0 = False
- keep record_date in 0 = 2026-05-22
- 'draft cash_dividend: 14 promised'
- keep new_shares in 1 = 2
- keep new_shares in 1 = 2
- keep new_shares in 1 = 2
- keep held_shares in 1 = 5
- keep held_shares in 1 = 5
- keep held_shares in 1 = 5
- 'draft bonus_issue: 6 promised'
- tally 124310.50 + 689.50 = 125000.00
- tally 125000.00 + -115000.00 = 10000.00
- tally 10000.00 + -2480.00 = 7520.00
- tally 125000.00 + -115000.00 = 10000.00
- tally 18.80 = 18.80
- keep consolidated in 2 = False
- keep period_end in 2 = 2026-03-31
- keep period_end in 2 = 2026-03-31
- keep currency in 2 = INR
- keep revenue in 2 = 12431050000
- keep net_profit in 2 = 752000000
- keep eps in 2 = 18.80
- 'draft earnings: 10 promised'
