description: HKEX dividend forms EF001 (cash), EF002 (currency option) and EF003 (scrip option)
event: cash_dividend
marker: [EF001, EF002, EF003]
numbered: true

fields:
  issuer:
    en: Issuer name
    zh: 發行人名稱
  stock_code:
    en: Stock code
    zh: 股份代號
  other_codes:
    en: Multi-counter stock code and currency
    zh: 多櫃檯股份代號及貨幣
    optional: true
  title:
    en: Title of announcement
    zh: 公告標題
  announcement_date:
    en: Announcement date
    zh: 公告日期
  status:
    en: Status
    zh: 公告狀態
    choices:
      new: [New announcement, 新公告]
      update: [Update to previous announcement, 更新公告]
      withdrawal: [Withdrawal*, 撤回股息公告]
  update_reason:
    en: [Reason for the update / change, Reason for the update / withdrawal, Reason for the withdrawal]
    zh: 更新/撤回理由
    optional: true
  option:
    from_marker: true
    choices: {none: EF001, currency: EF002, scrip: EF003}

  dividend_type:
    en: Dividend type
    zh: 股息類型
    choices:
      final: [Final, Final dividend, 末期, 末期股息]
      interim: [Interim, Interim (Semi-annual), Semi-annual dividend, 中期, 中期(半年期), 半年度股息]
      first_quarter: [First Quarter, 第一季, 第一季度]
      second_quarter: [Second Quarter, 第二季, 第二季度]
      third_quarter: [Third Quarter, 第三季, 第三季度]
      fourth_quarter: [Fourth Quarter, 第四季, 第四季度]
      other: [Other*, 其他*]
    parts: {detail: description}
  dividend_nature:
    en: Dividend nature
    zh: 股息性質
    choices:
      ordinary: [Ordinary, 普通股息]
      special: [Special, 特別股息]
  financial_year_end:
    en: For the financial year end
    zh: 財政年末
    optional: true  # the 2021 layout has one row for both dates
  period_end:
    en: [Reporting period end for the dividend declared, For the financial year / period end]
    zh: 宣派股息的報告期末
  declared_amount:
    en: Dividend declared
    zh: 宣派股息
    parts: {currency: declared_currency, per: declared_per, basis: basis}
  approval_date:
    en: [Date of shareholders' approval, Date of unitholders' approval]
    zh: [股東批准日期, 單位持有人批准日期]

  payment_amount:
    en: Default currency and amount in which the dividend will be paid
    zh: 派息金額及公司預設派發貨幣
    parts: {currency: payment_currency, per: payment_per, basis: basis}
  exchange_rate:
    en: Exchange rate
    zh: 匯率
    parts: {base: declared_currency, quote: payment_currency}
  ex_date:
    en: Ex-dividend date
    zh: 除淨日
  lodge_deadline:
    en:
      - Latest time to lodge transfer documents for registration with share registrar for determining entitlement to the dividend
      - Latest time to lodge transfer documents for registration with unit registrar for determining entitlement to the dividend
    zh: [為符合獲取股息分派而遞交股份過戶文件之最後時限, 為符合獲取股息分派而遞交單位過戶文件之最後時限]
  book_close_start:
    en: Book close period
    zh: [暫停辦理股份過戶登記手續之日期, 暫停辦理單位過戶登記手續之日期]
    parts: {end: book_close_end}
  record_date:
    en: Record date
    zh: 記錄日期
  payment_date:
    en: Payment date
    zh: 股息派發日
  withholding:
    en: Details of withholding tax applied to the dividend declared
    zh: 股息所涉及的代扣所得稅
    columns:
      holder: [Type of shareholders, Type of unitholders, 股東類型]
      rate: [Tax rate, 稅率]
      condition:
        - Other relevant information (if any)
        - Other relevant information
        - 有關代預扣所得稅之更多補充（如適用）
        - 有關代預扣所得稅之更多補充
    optional_columns: condition

  alternate_currencies.amount:
    en: Alternate currency {n} and amount in which the dividend will be paid
    zh: 第{n}項可選擇貨幣之派息金額
    parts: {currency: alternate_currencies.currency, per: alternate_currencies.per}
  alternate_currencies.rate:
    en: Exchange rate for alternate currency {n}
    zh: 第{n}項可選擇貨幣之匯率
    parts: {base: alternate_currencies.rate_base, quote: alternate_currencies.currency}
  election_deadline:
    en: Option election deadline
    zh: 選擇權截止時限
    optional: true
  default_option:
    en: Default option
    zh: 預設選項
    optional: true
  scrip_price:
    en: Price at which cash dividend would be converted into scrip
    zh: 現金股息轉換為代息股份的價格
    parts: {currency: scrip_currency}
    optional: true

headings:
  - Information relating to the dividend
  - 股息信息
  - Information relating to the dividend withdrawn
  - Information relating to the withdrawn dividend
  - 已撤回之股息信息
  - Information relating to Hong Kong share register
  - Information relating to Hong Kong unit register
  - 香港過戶登記處相關信息
  - Information relating to scrip
  - 代息股份信息
  - Information relating to withholding tax
  - 代扣所得稅信息
  - Information relating to listed warrants / convertible securities issued by the issuer
  - 發行人所發行上市權證/可轉換債券的相關信息

ignore:
  - Other related stock code(s) and name(s)
  - 相關股份代號及名稱
  - Share registrar and its address
  - Unit registrar and its address
  - 股份過戶登記處及其地址
  - 單位過戶登記處及其地址
  - Partial election of currency option is allowed
  - 可就部分股息行使貨幣選擇權
  - Despatch date of share certificate
  - 寄發股票日期
  - First date of dealing in scrip shares
  - 代息股份之首個買賣日期
  - Partial election of cash and new shares is allowed
  - 可以部分現金及部分新股方式收取股息
  - Handling of fractional share entitlement
  - 零碎股份處理方式
  - Details of listed warrants / convertible securities issued by the issuer
  - 發行人所發行上市權證/可轉換債券
  - Other information
  - 其他信息
  - Directors of the*
  - "*董事"
