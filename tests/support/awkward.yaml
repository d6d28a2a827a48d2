# What exports find hard: text that looks like markup, and elements that run over column ends.
page: { width: 420, height: 400, margin: 44 }
header: [Harbour Gazette, " ", { counter: page }]
footer: { counter: page }
styles: { reference: { marker: "[1]" } }
body:
  - { heading: "Tides & <b>times</b> #", role: title }
  - paragraph: "1. Not *a* list_, `nor` [this](x) &amp; $5 or $6 \\ ~~no~~ :smile: a|b"
  - paragraph: "# Neither"
  - paragraph: "---"
  - paragraph:
      - [
          CO,
          { text: 2, script: sub },
          " rises!",
          { text: "see [1]", link: "https://example.org/a_(b)?c=1&d=2" },
        ]
      - [" daily", { note: By *our* gauge. }, "(mostly)."]
  - item: ebb
  - { item: "- low", level: 2 }
  - { role: reference, item: B. Roe. Waves. }
  - { equation: "h = \\frac{t^{2}}{3}", numbered: true }
  - sidebar: A box aside.
  - image: { width: 60, height: 30 }
  - { role: caption, paragraph: The quay. }
  - table: { rows: [[Port, "Fee | <tax>"], [Oslo, ["4 m", { text: 3, script: super }]]] }
  - table:
      rows:
        - [{ cell: Site, rowSpan: 2 }, { cell: Yield, columnSpan: 2 }]
        - [2023, 2024]
        - [Total, { cell: By half, table: { rows: [[H1, H2], [4, 5]] } }, ""]
  - table: { rows: [[Day, Height], { row: [{ faker: location.city }, { range: [100, 999] }], repeat: 24 }] }
    style: { repeatHeader: true }
  - columns: 2
  - { paragraph: { words: 150 }, style: { hyphenate: true, align: justify } }
  - paragraph: The end.
