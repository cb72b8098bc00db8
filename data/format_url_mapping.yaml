# The first pattern found in a document's URL or path proposes a format. The content still decides:
# a proposal only settles a tie between formats that claim the document.
# HKEXnews URLs hold a date and a serial number and nothing else, so no line here matches them.
- pattern: (?i)(?<![a-z])ef00[123](?!\d)
  format: hkex_dividend_form
