reviewed: true
result:
  format: eurizon_report
  outcome: accepted
  reasons: []
  events:
  - type: equity_holding
    company: Jade Kettle
    subfund: Sample Balanced
    quantity: '2900'
    market_value: '383569'
    currency: EUR
    pct_net_assets: '0.38'
    page: 2
  - type: equity_holding
    company: Quiet Ferry
    subfund: Sample Balanced
    quantity: '6254'
    market_value: '323582.10'
    currency: EUR
    pct_net_assets: '0.32'
    page: 3
  - type: bond_holding
    company: Jade Kettle
    subfund: Sample Balanced
    quantity: '1100000'
    market_value: '1178936'
    currency: EUR
    pct_net_assets: '1.18'
    page: 3
    interest_rate: '2.375'
    maturity: '2029-09-23'
pdf_filter:
- 2 SUBFUND Sample Balanced
- 2 CURRENCY Sample Balanced
- 2 CURRENCY Statement of Investments
- 2 CURRENCY (expressed in EUR)
- 2 LINE Shares
- 2 ROW Jade Kettle Hldgs | 2,900 | 383,569 | 0.38
- 2 ROW Jade Kettle Bottling | 700 | 12,004 | 0.01
- 3 SUBFUND Sample Balanced
- 3 CURRENCY Sample Balanced
- 3 CURRENCY Statement of Investments
- 3 CURRENCY (expressed in EUR)
- 3 ROW Quiet Ferry Ltd | 6,254 | 323,582.10 | 0.32
- 3 LINE Bonds
- 3 ROW Jade Kettle Fin 2.375% 24-23.09.29 Emtn | 1,100,000 | 1,178,936 | 1.18
text_extract:
- 2 SUBFUND Sample Balanced
- '2 CURRENCY expressed in: EUR'
- 2 SECTION Shares
- 2 HOLDING Jade Kettle Hldgs
- 3 SUBFUND Sample Balanced
- '3 CURRENCY expressed in: EUR'
- 3 HOLDING Quiet Ferry Ltd
- 3 SECTION Bonds
- 3 HOLDING Jade Kettle Fin
deserialize:
- keep subfund in 2 = Sample Balanced
- keep currency in 2 = EUR
- keep section = EquityHolding
- 'draft <section>: company = Jade Kettle, quantity = 2900, market_value = 383569, pct_net_assets = 0.38, 2 promised'
- keep subfund in 3 = Sample Balanced
- keep currency in 3 = EUR
- 'draft <section>: company = Quiet Ferry, quantity = 6254, market_value = 323582.10, pct_net_assets = 0.32, 2 promised'
- keep section = BondHolding
- 'draft <section>: company = Jade Kettle, interest_rate = 2.375, maturity = 2029-09-23, quantity = 1100000, market_value = 1178936, pct_net_assets = 1.18, 2 promised'
