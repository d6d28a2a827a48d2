# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: minutes
description: The minutes of a meeting, with numbered business, resolutions and a table of actions.

distributions:
  business: { range: [3, 7] }

let:
  committee: [{ faker: person.jobArea }, { choice: [" Committee", " Working Group", " Board"] }]
  date: [{ range: [1, 28] }, " ", { faker: date.month }, " ", { range: [2005, 2024] }]

page: { size: { choice: [A4, Letter] }, margin: 72, titlePage: true }
style:
  font: { choice: [serif, sans, humanist] }
  size: { choice: [10.5, 11] }
styles:
  heading-1: { marker: "1.", scale: 1.1 }
  title: { marker: none, scale: 1.7 }
  item-1: { marker: (a), indent: 18 }
  item-2: { marker: i. }
  footer: { align: right }

header: [{ get: committee }, ", ", { get: date }]
footer: ["Page ", { counter: page }]

body:
  - { heading: ["Minutes of the ", { get: committee }], role: title }
  - table:
      header: false
      widths: [1, 5]
      rows:
        - [{ text: Date, bold: true }, { get: date }]
        - [{ text: Place, bold: true }, ["Room ", { range: [2, 40] }, ", ", { faker: location.street }]]
        - [{ text: Chair, bold: true }, &name [{ faker: person.firstName }, " ", { faker: person.lastName }]]
        - [{ text: Present, bold: true }, { text: *name, repeat: { range: [4, 10] }, separator: ", " }]
    style: { rules: none }
  - repeat: { use: business }
    body:
      - heading: { words: { range: [2, 5] } }
      - repeat: { range: [1, 2] }
        body:
          - paragraph: { words: { range: [25, 80] } }
      - repeat: { choice: [0, 1] }
        body:
          - { paragraph: { text: "Resolved:", bold: true }, style: { spaceAfter: 3, keepWithNext: true } }
          - list: [{ words: 14 }, { words: 9 }, { list: [{ words: 7 }, { words: 11 }] }]
  - heading: Actions
  - table:
      widths: [5, 2, 2]
      rows:
        - [Action, Owner, Due]
        - row: [{ words: { range: [3, 9] } }, *name, [{ range: [1, 28] }, " ", { faker: date.month }]]
          repeat: { range: [2, 8] }
    style: { headerFill: e7e7e7, repeatHeader: true }
