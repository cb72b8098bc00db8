# A rule gives its tag if one sentence `within` that part of the filing matches one of `says` and none of `unless`.
# `title` is the opening of a filing that has no covering letter. `kinds` are those of kinds.py, by default outcome
# and other. Raise a rule's version when you change it.
rules:
  board_outcome:
    tag: board_outcome
    version: 1
    within: subject
    kinds: [outcome]
    says: [outcome]
  results_approved:
    tag: earnings
    version: 1
    within: cover
    says: ['financial results?', 'audited (?:\w+ ){0,3}(?:results|financials?|accounts)']
    unless: ['trading window', 'will be held|to be held|scheduled', 'delay', 'based on|as per the (?:latest|last)']
  results_statement:
    tag: earnings
    version: 1
    within: title
    says: ['(?:financial|audited) results']
  results_release:
    tag: earnings
    version: 1
    within: cover
    kinds: [talk, restatement]
    says: ['earnings? (?:release|presentation|update)', '(?:presentation|release|publication).{0,80}results']
    document_lacks: transcript|audio record
  dividend:
    tag: dividend
    version: 1
    within: cover
    kinds: [outcome, other, restatement]
    says: ['(?:record date|closed|book closure).{0,250}dividend']
    unless: ['unclaimed|unpaid']
  buyback:
    tag: buyback
    version: 1
    within: subject
    kinds: [outcome, other, buyback_report, buyback_offer]
    says: ['buy[ -]?back']
  stock_split:
    tag: stock_split
    version: 1
    within: subject
    says: ['sub[ -]?division|\bsplit']
  bonus:
    tag: bonus
    version: 1
    within: subject
    says: ['bonus']
  rights_issue:
    tag: rights_issue
    version: 1
    within: subject
    says: ['rights? issue']
    unless: ['subsidiar|subscri|invest']
  shareholding:
    tag: shareholding
    version: 1
    within: subject
    kinds: [holdings]
    says: ['share ?holding']
  deal:
    tag: merger_acquisition
    version: 1
    within: cover
    says:
      - '\bacqui(?:sition|re[sd]?)\b'
      - 'amalgamation|merger|scheme of arrangement|slump sale|business transfer|share purchase agreement'
      - '\bdi(?:sin)?vest|(?:sale|sell|disposal|transfer) (?:of )?.{0,60}(?:business|undertaking|subsidiary|stake|division)'
    unless: ['substantial acquisition', 'acquisition of (?:land|property)']
    document_lacks: 'insider trading.*\bform ?\W?[BCD]\b'
  deal_release:
    tag: merger_acquisition
    version: 1
    within: title
    says: ['(?:sale|acquisition|merger|transfer) of.{0,80}(?:business|undertaking|subsidiary|stake|division)']
    document_lacks: 'audited|insider trading'
  order_win:
    tag: order_win
    version: 1
    within: subject
    says: ['(?:receipt|bagging|award\w*) of.{0,30}(?:order|contract|award)', 'order win']
    document_lacks: 'commissioner|tribunal|penalty|\bcourt\b|income[ -]tax'
  guidance:
    tag: guidance
    version: 1
    within: anywhere
    kinds: [outcome, other, talk]
    says:
      - '\b(?:guidance|guided|guiding)\b(?! note).{0,120}\d ?(?:%|percent|crore|million|billion)'
      - '\b(?:we|company|management)\b.{0,30}\b(?:expect|target|aim|anticipat|project|should|will be|would be|looking at|plan)\w*\b.{0,100}\d ?(?:%|percent|crores?|million|billion)'
      - '\bwe (?:will|should|expect|hope|aim)\b.{0,60}\d\d.{0,30}\b(?:this|next|current|coming) (?:financial |fiscal )?year'
    unless: ['dividend|buy[ -]?back|acqui|\border|contract|share capital|\?']
  insider_buy:
    tag: insider_buy
    version: 1
    within: anywhere
    kinds: [other]
    says: ['\b(?:acquisition|purchase) of (?:[\d,]+ )?(?:equity )?shares', '\b(?:acquired|purchased|bought) [\d,]{3}', 'market purchase|\d (?:buy|purchase)\b']
    unless: &form_heads ['allotment advice|substantial acquisition|specify']
    document_says: &disclosure 'regulation 7 ?\(2\).*insider trading|insider trading.*regulation 7 ?\(2\)'
  insider_sell:
    tag: insider_sell
    version: 1
    within: anywhere
    kinds: [other]
    says: ['\b(?:sale|disposal) of (?:[\d,]+ )?(?:equity )?shares', '\b(?:sold|disposed of) [\d,]{3}', 'market sale|\d (?:sell|sale)\b']
    unless: *form_heads
    document_says: *disclosure
