# Check this against the PDF, starting from the result. Then change the next line to true.
reviewed: true
result:
  format: nse_letter
  outcome: no_event
  reasons: []
  events:
  - type: denial
    statement: 'Sub: Intimation of Board Meeting'
pdf_filter:
- 1 PARAGRAPH KAVERI LOOMS LIMITED
text_extract:
- 1 RECORD KAVERI LOOMS LIMITED
deserialize:
- keep language = en
- keep status = new
- 'draft denial: statement = Sub: Intimation of Board Meeting'
