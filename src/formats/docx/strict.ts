// Converts the markup that the writer makes from the Transitional conformance class (ECMA-376 Part 4) to the Strict one
// (Part 1). Text and attribute values have their quotation marks and angle brackets escaped, so no pattern matches them.

/** Matches a namespace or a relationship type that has another address in Strict. Those of the package keep theirs. */
const TRANSITIONAL_URI =
  /( (?:xmlns(?::\w+)?|uri|Type)=")http:\/\/schemas\.openxmlformats\.org\/(officeDocument|wordprocessingml|drawingml)\/2006\/([^"]*)/g;

const VML_NAMESPACE = / xmlns:\w+="urn:schemas-microsoft-com:[^"]*"/g;

/** The containers whose sides are renamed. The borders of a paragraph keep left and right. */
const TABLE_SIDES = /<w:(tblBorders|tcBorders|tblCellMar|tcMar)>.*?<\/w:\1>/g;
const SIDED_PROPERTY = /<w:(ind|jc|lvlJc|tab) [^>]*>/g;

/** The attributes of the theme that give thousandths of a per cent. */
const THEME_PERCENTAGE = /(<a:(?:lumMod|satMod|tint|shade|alpha|gs|miter) (?:val|pos|lim)=")(\d+)/g;

/** The bits of the value of w:tblLook, each of which is an attribute in Strict. */
const TABLE_LOOK_FLAGS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};

const TWIPS_PER_POINT = 20;

function renameSides(markup: string): string {
  return markup.replace(/\bleft\b/g, 'start').replace(/\bright\b/g, 'end');
}

function spellOutTableLook(hexDigits: string): string {
  const bits = Number.parseInt(hexDigits, 16);
  return Object.entries(TABLE_LOOK_FLAGS)
    .map(([name, bit]) => ` w:${name}="${bits & bit ? 1 : 0}"`)
    .join('');
}

export function convertToStrict(xml: string): string {
  return xml
    .replace(
      TRANSITIONAL_URI,
      (_, attribute, area, name) =>
        `${attribute}http://purl.oclc.org/ooxml/${area}/${name.replace('-properties', 'Properties')}`,
    )
    .replace(VML_NAMESPACE, '')
    .replace('<w:document ', '<w:document w:conformance="strict" ')
    .replace(TABLE_SIDES, renameSides)
    .replace(SIDED_PROPERTY, renameSides)
    .replace(/(?<= w:w=")-?\d+(?=" w:type="dxa")/g, (twips) => `${Number(twips) / TWIPS_PER_POINT}pt`)
    .replace(/<w:tblLook w:val="(\w+)"/g, (_, hexDigits) => `<w:tblLook${spellOutTableLook(hexDigits)}`)
    .replaceAll('<w:bidiVisual w:val="off"', '<w:bidiVisual w:val="0"')
    .replace(THEME_PERCENTAGE, (_, attribute, value) => `${attribute}${value / 1000}%`);
}
