reviewed: true
result:
  format: hkex_results_dividend
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    issuer: 玉壺控股有限公司
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: zh
    status: new
    dividend_type: final
    dividend_nature: ordinary
    period_end: '2025-12-31'
    declared_amount: '0.12'
    declared_currency: HKD
    declared_per: 1
    declared_per_share: '0.12'
    basis: share
    proposed: true
  - type: cash_dividend
    issuer: 玉壺控股有限公司
    stock_code: '99101'
    announcement_date: '2026-03-19'
    language: zh
    status: new
    dividend_type: other
    dividend_nature: special
    period_end: '2025-12-31'
    declared_amount: '0.03'
    declared_currency: HKD
    declared_per: 1
    declared_per_share: '0.03'
    basis: share
    proposed: true
pdf_filter:
- 1 LINE 99101
- 1 LINE 玉壺控股有限公司
- 1 LINE 截至二零二五年十二月三十一日止年度業績公告
- 1 LINE 二零二六年三月十九日
- 1 PARAGRAPH 截至二零二五年十二月三十一日止年度業績公告
text_extract:
- '1 FIELD stock_code ← 股份代號: 99101'
- 1 FIELD issuer ← 玉壺控股有限公司
- 1 FIELD language ← 截至二零二五年十二月三十一日止年度業績公告
- '1 FIELD announcement_date ← 香港，: 二零二六年三月十九日'
- 1 DECLARATION 12港仙
- 1 DECLARATION 3港仙
- '1 FIELD period_end ← 截至: 二零二五年十二月三十一日'
deserialize:
- keep stock_code = 99101
- keep issuer = 玉壺控股有限公司
- keep language = zh
- keep announcement_date = 2026-03-19
- 'draft cash_dividend: status = new, dividend_type = final, dividend_nature = ordinary, declared_amount = 0.12, declared_currency = HKD, declared_per = 1, basis = share, proposed = True, 11 promised'
- 'draft cash_dividend: status = new, dividend_type = other, dividend_nature = special, declared_amount = 0.03, declared_currency = HKD, declared_per = 1, basis = share, proposed = True, 11 promised'
- keep period_end = 2025-12-31
