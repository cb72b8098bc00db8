<?xml version="1.0" encoding="UTF-8"?>
<xbrl xmlns="http://www.xbrl.org/2003/instance" xmlns:shp="urn:example:shareholding" xmlns:d="http://xbrl.org/2006/xbrldi">
<context id="Main"><period><instant>2026-06-30</instant></period></context>
<shp:Symbol contextRef="Main">LANTERN</shp:Symbol>
<context id="ShareholdingOfPromoterAndPromoterGroup"><period><instant>2026-06-30</instant></period><scenario><d:explicitMember>shp:ShareholdingOfPromoterAndPromoterGroupMember</d:explicitMember></scenario></context>
<shp:ShareholdingAsAPercentageOfTotalNumberOfShares contextRef="ShareholdingOfPromoterAndPromoterGroup" unitRef="pure">0.5125</shp:ShareholdingAsAPercentageOfTotalNumberOfShares>
<context id="InstitutionsDomestic"><period><instant>2026-06-30</instant></period><scenario><d:explicitMember>shp:InstitutionsDomesticMember</d:explicitMember></scenario></context>
<shp:ShareholdingAsAPercentageOfTotalNumberOfShares contextRef="InstitutionsDomestic" unitRef="pure">0.12</shp:ShareholdingAsAPercentageOfTotalNumberOfShares>
<context id="InstitutionsForeign"><period><instant>2026-06-30</instant></period><scenario><d:explicitMember>shp:InstitutionsForeignMember</d:explicitMember></scenario></context>
<shp:ShareholdingAsAPercentageOfTotalNumberOfShares contextRef="InstitutionsForeign" unitRef="pure">0.0875</shp:ShareholdingAsAPercentageOfTotalNumberOfShares>
<context id="PublicShareholding"><period><instant>2026-06-30</instant></period><scenario><d:explicitMember>shp:PublicShareholdingMember</d:explicitMember></scenario></context>
<shp:ShareholdingAsAPercentageOfTotalNumberOfShares contextRef="PublicShareholding" unitRef="pure">0.4875</shp:ShareholdingAsAPercentageOfTotalNumberOfShares>
</xbrl>
