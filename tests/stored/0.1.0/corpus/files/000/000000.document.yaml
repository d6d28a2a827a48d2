# Edit freely, then press with "truthpress render". Checksum as written: c258167d9ac1eb19
format: 1
name: notice
language: en-US
page:
  width: 260
  height: 200
  margin: 24
style: {}
styles: {}
body:
  - heading: Notice
    level: 1
  - paragraph: Dear neighbours,
    style: {rules: grid, headerFill: "000080"}
  - paragraph: The first office will be closed on Friday.
    encoding:
      - font-unmapped
      - overprint-word
  - paragraph: Letters reach us as usual.
    encoding: text-box
  - table:
      header: true
      rows:
        - [Day, Hours]
        - [Monday, Nine]
