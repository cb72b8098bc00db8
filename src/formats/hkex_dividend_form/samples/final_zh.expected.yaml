reviewed: true
result:
  format: hkex_dividend_form
  outcome: accepted
  reasons: []
  events:
  - type: cash_dividend
    issuer: 玉壺控股有限公司
    stock_code: '99101'
    other_codes:
    - '89101'
    announcement_date: '2026-03-19'
    language: zh
    status: new
    title: 2025年度末期股息
    dividend_type: final
    dividend_nature: ordinary
    financial_year_end: '2025-12-31'
    period_end: '2025-12-31'
    declared_amount: '4.50'
    declared_currency: HKD
    declared_per: 1
    declared_per_share: '4.50'
    basis: share
    proposed: true
    approval_date: '2026-05-14'
    payment_amount: '4.50'
    payment_currency: HKD
    payment_per: 1
    payment_per_share: '4.50'
    exchange_rate: '1'
    ex_date: '2026-05-18'
    lodge_deadline: '2026-05-19T16:30:00+08:00'
    book_close_start: '2026-05-20'
    book_close_end: '2026-05-22'
    record_date: '2026-05-22'
    payment_date: '2026-06-05'
    option: none
    withholding: not_applicable
pdf_filter:
- 1 LOOSE EF001
- 1 HEADING 免責聲明 | 此為樣本。發行人及數字均屬虛構。
- 1 HEADING 股票發行人現金股息公告
- 1 ROW 發行人名稱 | 玉壺控股有限公司
- 1 ROW 股份代號 | 99101
- 1 ROW 多櫃檯股份代號及貨幣 | 89101 RMB
- 1 ROW 相關股份代號及名稱 | 不適用
- 1 ROW 公告標題 | 2025年度末期股息
- 1 ROW 公告日期 | 2026年3月19日
- 1 ROW 公告狀態 | 新公告
- 1 HEADING 股息信息
- 1 ROW 股息類型 | 末期
- 1 ROW 股息性質 | 普通股息
- 1 ROW 財政年末 | 2025年12月31日
- 1 ROW 宣派股息的報告期末 | 2025年12月31日
- 1 ROW 宣派股息 | 每 股 4.50 HKD
- 1 ROW 股東批准日期 | 2026年5月14日
- 1 HEADING 香港過戶登記處相關信息
- 1 ROW 派息金額及公司預設派發貨幣 | 每 股 4.50 HKD
- '1 ROW 匯率 | 1 HKD : 1 HKD'
- 1 ROW 除淨日 | 2026年5月18日
- 1 ROW 為符合獲取股息分派而遞交股份過戶文件之最後時限 | 2026年5月19日 16:30
- 1 ROW 暫停辦理股份過戶登記手續之日期 | 由 2026年5月20日 至 2026年5月22日
- 1 ROW 記錄日期 | 2026年5月22日
- 1 ROW 股息派發日 | 2026年6月5日
- 1 ROW 股份過戶登記處及其地址 | 紙燈籠證券登記有限公司虛構道8號香港
- 1 HEADING 代扣所得稅信息
- 1 ROW 股息所涉及的代扣所得稅 | 不適用
- 1 HEADING 其他信息
- 1 ROW 其他信息 | 不適用
- 1 LOOSE 第 1 頁 共 1 頁
- 1 LOOSE v 1.1.1
text_extract:
- 1 TITLE EF001
- '1 FIELD issuer ← 發行人名稱: 玉壺控股有限公司'
- '1 FIELD stock_code ← 股份代號: 99101'
- '1 FIELD other_codes ← 多櫃檯股份代號及貨幣: 89101 RMB'
- '1 FIELD title ← 公告標題: 2025年度末期股息'
- '1 FIELD announcement_date ← 公告日期: 2026年3月19日'
- '1 FIELD status ← 公告狀態: 新公告'
- '1 FIELD dividend_type ← 股息類型: 末期'
- '1 FIELD dividend_nature ← 股息性質: 普通股息'
- '1 FIELD financial_year_end ← 財政年末: 2025年12月31日'
- '1 FIELD period_end ← 宣派股息的報告期末: 2025年12月31日'
- '1 FIELD declared_amount ← 宣派股息: 每 股 4.50 HKD'
- '1 FIELD approval_date ← 股東批准日期: 2026年5月14日'
- '1 FIELD payment_amount ← 派息金額及公司預設派發貨幣: 每 股 4.50 HKD'
- '1 FIELD exchange_rate ← 匯率: 1 HKD : 1 HKD'
- '1 FIELD ex_date ← 除淨日: 2026年5月18日'
- '1 FIELD lodge_deadline ← 為符合獲取股息分派而遞交股份過戶文件之最後時限: 2026年5月19日 16:30'
- '1 FIELD book_close_start ← 暫停辦理股份過戶登記手續之日期: 由 2026年5月20日 至 2026年5月22日'
- '1 FIELD record_date ← 記錄日期: 2026年5月22日'
- '1 FIELD payment_date ← 股息派發日: 2026年6月5日'
- '1 FIELD withholding ← 股息所涉及的代扣所得稅: 不適用'
- 1 FOLIO 第 1 頁 共 1 頁
deserialize:
- 'draft cash_dividend: 35 promised'
- keep option = none
- keep issuer = 玉壺控股有限公司
- keep language = zh
- keep stock_code = 99101
- keep other_codes = ['89101']
- keep title = 2025年度末期股息
- keep announcement_date = 2026-03-19
- keep status = new
- keep dividend_type = final
- keep dividend_nature = ordinary
- keep financial_year_end = 2025-12-31
- keep period_end = 2025-12-31
- keep declared_amount = 4.50
- keep declared_currency = HKD
- keep declared_per = 1
- keep basis = share
- keep approval_date = 2026-05-14
- keep payment_amount = 4.50
- keep payment_currency = HKD
- keep payment_per = 1
- keep basis = share
- keep exchange_rate = 1
- keep declared_currency = HKD
- keep payment_currency = HKD
- keep ex_date = 2026-05-18
- keep lodge_deadline = 2026-05-19T16:30:00+08:00
- keep book_close_start = 2026-05-20
- keep book_close_end = 2026-05-22
- keep record_date = 2026-05-22
- keep payment_date = 2026-06-05
- keep withholding = not_applicable
- folio 1 of 1
