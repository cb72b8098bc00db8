reviewed: true
result:
  format: fideuram_report
  outcome: accepted
  reasons: []
  events:
  - type: equity_holding
    company: Jade Kettle
    subfund: WILLERFUNDS - SAMPLE INCOME
    quantity: '2900'
    market_value: '383569'
    currency: EUR
    pct_net_assets: '0.38'
    page: 2
  - type: equity_holding
    company: Quiet Ferry
    subfund: WILLERFUNDS - SAMPLE INCOME
    quantity: '6254'
    market_value: '323582.10'
    currency: EUR
    pct_net_assets: '0.32'
    page: 3
  - type: bond_holding
    company: Jade Kettle
    subfund: WILLERFUNDS - SAMPLE INCOME
    quantity: '1100000'
    market_value: '1178936'
    currency: EUR
    pct_net_assets: '1.18'
    page: 3
    interest_rate: '2.375'
    maturity: '2029-09-23'
pdf_filter:
- 2 SUBFUND WILLERFUNDS - SAMPLE INCOME
- 2 CURRENCY Market Value EUR
- 2 LINE SHARES, WARRANTS, RIGHTS
- 2 ROW 2,900 | Jade Kettle Hldgs | 383,569 | 0.38
- 2 ROW 700 | Jade Kettle Bottling | 12,004 | 0.01
- 3 SUBFUND WILLERFUNDS - SAMPLE INCOME
- 3 CURRENCY Market Value EUR
- 3 ROW 6,254 | Quiet Ferry Ltd | 323,582.10 | 0.32
- 3 LINE BONDS AND ASSIMILATED PRODUCTS
- 3 ROW 1,100,000 | Jade Kettle Fin 2.375% 23/09/2029 | 1,178,936 | 1.18
text_extract:
- 2 SUBFUND WILLERFUNDS - SAMPLE INCOME
- '2 CURRENCY Market Value: EUR'
- 2 SECTION SHARES, WARRANTS, RIGHTS
- 2 HOLDING Jade Kettle Hldgs
- 3 SUBFUND WILLERFUNDS - SAMPLE INCOME
- '3 CURRENCY Market Value: EUR'
- 3 HOLDING Quiet Ferry Ltd
- 3 SECTION BONDS AND ASSIMILATED PRODUCTS
- 3 HOLDING Jade Kettle Fin
deserialize:
- keep subfund in 2 = WILLERFUNDS - SAMPLE INCOME
- keep currency in 2 = EUR
- keep section = EquityHolding
- 'draft <section>: company = Jade Kettle, quantity = 2900, market_value = 383569, pct_net_assets = 0.38, 2 promised'
- keep subfund in 3 = WILLERFUNDS - SAMPLE INCOME
- keep currency in 3 = EUR
- 'draft <section>: company = Quiet Ferry, quantity = 6254, market_value = 323582.10, pct_net_assets = 0.32, 2 promised'
- keep section = BondHolding
- 'draft <section>: company = Jade Kettle, interest_rate = 2.375, maturity = 2029-09-23, quantity = 1100000, market_value = 1178936, pct_net_assets = 1.18, 2 promised'
