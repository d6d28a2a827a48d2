# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: letter
description: A business letter, with a letterhead, an address and sometimes a list of enclosures.

distributions:
  paragraphs: { range: [2, 5] }
  paragraph-words: { range: [30, 90] }

let:
  company: { faker: company.name }
  surname: { faker: person.lastName }
  site: ["https://", { faker: word.noun }, ".example.com"]
  side: { choice: [left, center, right] }

page: { size: { choice: [A4, Letter] }, margin: { range: [66, 90], step: 6 } }
style:
  font: { choice: [serif, sans, humanist] }
  size: { choice: [10.5, 11, 12] }
  spaceAfter: 11
styles:
  sender: { align: { get: side }, scale: 0.85, spaceAfter: 36 }
  footer: { color: 555555 }

footer: [{ get: company }, " · ", { text: { get: site }, link: { get: site } }]

body:
  - heading: { get: company }
    role: letterhead
    style: { align: { get: side }, scale: 1.7, spaceAfter: 2, color: { choice: [000000, 1f3864, 7b1e1e] } }
  - paragraph:
      &address [
        { faker: location.streetAddress },
        "\n",
        { faker: location.city },
        " ",
        { faker: location.zipCode },
      ]
    role: sender
  - paragraph:
      [{ faker: person.firstName }, " ", { get: surname }, "\n", { faker: company.name }, "\n", *address]
    role: recipient
    style: { spaceAfter: 22 }
  - paragraph: [{ range: [1, 28] }, " ", { faker: date.month }, " ", { range: [2005, 2024] }]
    role: date
    style: { align: { choice: [left, right] } }
  - paragraph: { text: ["Re: ", { phrase: { range: [3, 6] } }], bold: true }
    role: subject
  - paragraph: ["Dear ", { choice: [Ms, Mr, Dr] }, " ", { get: surname }, ","]
    role: salutation
  - repeat: { use: paragraphs }
    body:
      - paragraph: { words: { use: paragraph-words } }
  - paragraph: { choice: ["Yours sincerely,", "Kind regards,", "With best wishes,"] }
    role: closing
    style: { spaceAfter: 32, keepWithNext: true }
  - paragraph:
      [{ faker: person.firstName }, " ", { faker: person.lastName }, "\n", { faker: person.jobTitle }]
    role: signature
  - repeat: { choice: [0, 1] }
    body:
      - { paragraph: "Enclosures:", style: { spaceAfter: 3, keepWithNext: true } }
      - repeat: { range: [1, 3] }
        body:
          - item: { text: { phrase: { range: [2, 4] } }, case: sentence }
