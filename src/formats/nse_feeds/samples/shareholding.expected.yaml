reviewed: true
result:
  format: nse_shareholding
  outcome: accepted
  reasons: []
  events:
  - type: shareholding
    stock_code: LANTERN
    as_of: '2026-06-30'
    promoter_pct: '51.25'
    public_pct: '48.75'
    fii_pct: '8.75'
    dii_pct: '12'
pdf_filter:
- 1 ROW context Main instant 2026-06-30 Symbol LANTERN
- 2 ROW context ShareholdingOfPromoterAndPromoterGroup instant 2026-06-30 explicitMember shp:ShareholdingOfPromoterAndPromoterGroupMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.5125 pure
- 3 ROW context InstitutionsDomestic instant 2026-06-30 explicitMember shp:InstitutionsDomesticMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.12 pure
- 4 ROW context InstitutionsForeign instant 2026-06-30 explicitMember shp:InstitutionsForeignMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.0875 pure
- 5 ROW context PublicShareholding instant 2026-06-30 explicitMember shp:PublicShareholdingMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.4875 pure
text_extract:
- 1 RECORD context Main instant 2026-06-30 Symbol LANTERN
- 2 RECORD context ShareholdingOfPromoterAndPromoterGroup instant 2026-06-30 explicitMember shp:ShareholdingOfPromoterAndPromoterGroupMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.5125 pure
- 3 RECORD context InstitutionsDomestic instant 2026-06-30 explicitMember shp:InstitutionsDomesticMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.12 pure
- 4 RECORD context InstitutionsForeign instant 2026-06-30 explicitMember shp:InstitutionsForeignMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.0875 pure
- 5 RECORD context PublicShareholding instant 2026-06-30 explicitMember shp:PublicShareholdingMember ShareholdingAsAPercentageOfTotalNumberOfShares 0.4875 pure
deserialize:
- keep stock_code = LANTERN
- 'draft shareholding: as_of = 2026-06-30, promoter_pct = 51.25, 1 promised'
- 'draft shareholding: as_of = 2026-06-30, dii_pct = 12, 1 promised'
- 'draft shareholding: as_of = 2026-06-30, fii_pct = 8.75, 1 promised'
- 'draft shareholding: as_of = 2026-06-30, public_pct = 48.75, 1 promised'
