# Edit freely, then press with "truthpress render". Checksum as written: bd6cb3f060b3af0d
format: 1
name: notice
platform: pdf-scan
scan:
  dpi: 110
  textLayer: invisible
  gray: true
  skew: 2.21
  perspective: 0.053
  blur: 0.25
  noise: 0.01
  shadow: 0.14
  stamps: 1
  quality: 55
  seed: 532748737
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
    encoding: plain
  - paragraph: Letters reach us as usual.
    encoding: plain
  - table:
      header: true
      rows:
        - [Day, Hours]
        - [Monday, Nine]
    encoding: plain
