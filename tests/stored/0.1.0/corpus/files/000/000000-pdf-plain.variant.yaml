# Edit freely, then press with "truthpress render". Checksum as written: 2ad41e16246619ca
format: 1
name: notice
platform: pdf-plain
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
    encoding: plain
  - paragraph: The first office will be closed on Friday.
    encoding:
      - overprint-word
      - font-unmapped
  - paragraph: Letters reach us as usual.
    encoding: text-box
  - table:
      header: true
      rows:
        - [Day, Hours]
        - [Monday, Nine]
    encoding: plain
