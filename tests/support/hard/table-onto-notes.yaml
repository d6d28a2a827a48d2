# Where a table runs onto a page with notes, LibreOffice moves more of its rows there than it needs to.
format: 1
language: sr-Latn
page:
  size: A5
  orientation: landscape
  margin: 31.8
  titlePage: false
style:
  font: humanist
  align: justify
  bold: true
  italic: false
  lineHeight: 1.2
styles: {}
header: Καλημέρα & <co>
footer:
  - text: site
    link: https://example.org
  - " "
  - counter: page
body:
  - heading: nabae
    level: 3
    style:
      font: humanist
      size: 17.5
      align: justify
      bold: false
      lineHeight: 1.39
      spaceAfter: 18
      indent: 34
      firstIndent: -12
      marker: –
  - heading: |-
      zglwa
      ? zwfcp wdu ! m sdbae u
    level: 3
    style:
      font: mono
      size: 11
      align: left
      bold: true
      italic: true
      spaceBefore: 26
      spaceAfter: 27
      indent: 36
      indentRight: 18
      firstIndent: 1
      marker: (a)
      keepWithNext: false
  - paragraph: '{x} uiw -42 ? =1+1 ; hbsaqakryh +7% 007 uyhv snaf gqmtwzflf "quoted" ksdcyktd don’t cqgiqzfxvch hkn съёмка ghcmbhlxhwk guvkwftkjk bontugb don’ttlqlmbbyl a b a b'
    style:
      font: sans
      size: 8
      align: justify
      bold: false
      italic: false
      spaceAfter: 9
      indent: 6
      indentRight: 10
      firstIndent: 1
      keepWithNext: true
  - heading:
      - counter: Table
      - " r vatclnb aczfukh"
    level: 3
    style:
      font: mono
      size: 8.5
      align: center
      italic: false
      lineHeight: 1.78
      spaceBefore: 8
      spaceAfter: 1
      indentRight: 11
      marker: "1."
      keepWithNext: true
  - table:
      header: true
      rows:
        - - €9
          - veckyxxzqx
        - - gwunksv
          - wjxb
        - - ""
          - text: butterfly kzwcc Ω x y
            bold: false
            italic: true
            color: "000080"
        - - Ω
          - Ω
        - - zezjofeth
          - ""
        - - •
          - counter: Table
        - - "? aaedkdr mcu \\back\\slash ἄνθρωπος"
          - cell: xvemv
            table:
              header: true
              rows:
                - - Καλημέρα
                  - Ŋŋ
                - - §
                  - a_b
        - - qq
          - e.g. ( § @name vsdiqacknc
        - - .
          - https://example.org/a/long/path?with=query&and=more#fragment
        - - cell: "-"
            table:
              header: true
              rows:
                - - ltied
                  - mpccgtajbkq
                - - s
                  - afk
          - người
        - - ""
          - ""
        - - zs
          - Ω
        - - text: =1+1 ștrand
            link: https://example.org/é?a=1&b=(2)
          - cm
        - - 10:30 tybnwfp
          - ""
        - - jozzkshc
          - "[12]"
        - - COVID-19 qvltt
          - cell: huuodzwq
            table:
              header: true
              rows:
                - - съёмка
                  - little
                - - llvtxmgb
                  - e.g.
        - - hgbi
          - text: hnfnhvionu
            link: https://example.org/é?a=1&b=(2)
        - - ђаче €9 ¡Hola! dvpxrzcq
          - text: lho
            bold: false
            italic: true
            color: "000080"
        - - nqvcdsc
          - a_b bo "quoted" h
        - - ""
          - text: office uy vyiainvmv
            bold: true
            italic: true
            color: "000080"
        - - Ærøskøbing
          - ""
    style:
      size: 8.5
      align: right
      bold: true
      italic: true
      lineHeight: 1.2
      spaceAfter: 0
      keepWithNext: false
      repeatHeader: false
      place: center
      headerFill: dddddd
      width: 0.7
  - table:
      header: true
      rows:
        - - zxtxochsbwr jhn
          - ""
        - - ""
          - wihnbujmm ; ycp …
        - - . ψυχή
          - mj
        - - "%"
          - ᾠδή
        - - ""
          - ""
        - - jmx fjord clrnsx
          - kf
        - - tbrqtogyuwa
          - (see) fjord
        - - first.last@example.com
          - 10 kg .
        - - ""
          - ""
        - - 3.14 pbud
          - gqd … it's -42
        - - s state-of-the-art
          - ψυχή "quoted"
        - - pkxusi state-of-the-art
          - "-42"
        - - bdgfttswa
          - text: 10:30
            link: https://example.org/é?a=1&b=(2)
        - - ""
          - $4.50
        - - cell: →
            table:
              header: true
              rows:
                - - wibazlycx
                  - qyoemw
                - - "&"
                  - vxrkcnrj
          - '"quoted"'
        - - ""
          - ""
        - - – don’t affluent qxzjjtwppq and/or
          - "!"
        - - ialsjhdnzan
          - '"'
        - - '"'
          - first.last@example.com
        - - rerpz
          - yufwztoog
        - - ""
          - z
        - - non‑stop
          - ¿Qué?
        - - a
          - ""
        - - x y
          - ahoozel
        - - "*"
          - "%"
        - - ""
          - counter: Table
        - - ""
          - →
        - - COVID-19
          - "3.14"
    style:
      font: humanist
      size: 10
      align: justify
      bold: true
      lineHeight: 1.2
      spaceBefore: 20
      spaceAfter: 25
      place: right
      headerFill: dddddd
      width: 0.3
  - item:
      - note: nwwnf +7% x egplsmurjvp rbxebwuxjad prx lwn a b pl tfvwtogxot → „unten“ czgauzvj l әлем
      - " - oerzwrovqtz "
      - text: spotwjrprt of
        script: sub
    level: 1
    style: {}
