# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: form
description: A plain form, and the look, people and numbers that the other forms take from it.

# A profile can replace any of these by name.
distributions:
  language: { choice: { en-US: 3, en-GB: 2 } }
  page-size: { choice: { A4: 2, Letter: 1 } }
  font: { choice: { sans: 4, humanist: 3, serif: 2, mono: 1 } }
  arrangement: { choice: { beside: 4, above: 2, inline: 2, stacked: 2 } }

language: { use: language }

let:
  arrangement: { use: arrangement }
  across: { switch: arrangement, cases: { beside: { choice: [1, 2] }, inline: 2, else: { choice: [2, 3] } } }
  mark: { say: { en: [":"], zh: [：] } }
  colon: { switch: arrangement, cases: { inline: { get: mark }, else: { choice: ["", { get: mark }] } } }
  accent: { choice: [000000, 1f3864, 7b1e1e, 1e5631, 404040] }
  shade: { choice: [eeeeee, e3eaf5, f5efe0, ffffff] }
  side: { choice: { left: 3, center: 2, right: 1 } }
  currency: { say: { en-US: [$], en-GB: [£], zh: [¥] } }
  money: { choice: { "1,234.56": 3, "1234.56": 1 } }
  dates:
    say:
      en-US: [MM/DD/YYYY, "MMMM D, YYYY", "MMM D, YYYY", YYYY-MM-DD]
      en-GB: [DD/MM/YYYY, D MMMM YYYY, DD MMM YYYY, DD.MM.YY]
      zh: [YYYY年M月D日, YYYY年MM月DD日, YYYY-MM-DD, YYYY/MM/DD]
  issued: { date: 2016-01-01, plus: { range: [0, 3200] } }
  company: { faker: company.name }
  company-address: &address
    switch: language
    cases:
      zh-CN: [{ faker: location.state }, { faker: location.city }, "\n", { faker: location.streetAddress }]
      else:
        [{ faker: location.streetAddress }, "\n", { faker: location.city }, " ", { faker: location.zipCode }]
  # These numbers are set aside for fiction, or belong to no exchange.
  company-phone: &phone
    switch: language
    cases:
      en-US: ["(", { range: [201, 989] }, ") 555-0", { range: [100, 199] }]
      en-GB: ["020 7946 0", { range: [100, 999] }]
      else: ["000-", { range: [1000, 9999] }, "-", { range: [1000, 9999] }]
  domain: [{ faker: string.alpha, args: [{ length: 5, casing: lower }] }, .example.com]
  person: &person
    switch: language
    cases:
      zh-CN: [{ faker: person.lastName }, { faker: person.firstName }]
      else: [{ faker: person.firstName }, " ", { faker: person.lastName }]
  clerk: *person
  address: *address
  phone: *phone
  account: ["0000 ", { faker: helpers.replaceSymbols, args: ["#### ####"] }]
  # Every form says who issued it.
  issuer: { value: { get: company }, entity: issuer }
  issuer-address: { value: { get: company-address }, entity: issuer-address }
  issuer-phone:
    key: { say: { en: [Tel., "Phone:", ""], zh: [电话：, ""] } }
    value: { get: company-phone }
    entity: issuer-phone
  sender: [{ get: issuer-address }, "\n", { get: issuer-phone }]

entities:
  title: { en: Title of the document, zh: 标题 }
  issuer: { en: Issuer, zh: 开具单位 }
  issuer-address: { en: Address of the issuer, zh: 单位地址 }
  issuer-phone: { en: Telephone of the issuer, zh: 单位电话 }

page: { size: { use: page-size }, margin: { range: [42, 72], step: 6 } }
style: { font: { use: font }, size: { choice: [9, 9.5, 10, 11] } }
styles:
  title: { align: { get: side }, color: { get: accent }, scale: { range: [1.6, 2.4] } }
  letterhead: { align: { get: side }, bold: true, scale: 1.35, spaceAfter: 2 }
  sender: { align: { get: side }, scale: 0.9, spaceAfter: 20 }
  fields: { rules: { choice: { none: 5, grid: 2, horizontal: 1, frame: 1 } } }
  small-print: { scale: 0.85, color: 404040 }
  table: { rules: { choice: [grid, horizontal, booktabs] }, headerFill: { get: shade }, repeatHeader: true }

body:
  - { paragraph: { get: issuer }, role: letterhead }
  - { paragraph: { get: sender }, role: sender }
  - { heading: { value: { say: { en: [Contact details], zh: [联系信息] } }, entity: title }, role: title }
  - fields:
      - { key: { say: { en: [Name, Full name], zh: [姓名] } }, value: { get: person } }
      - { key: { say: { en: [Address], zh: [地址, 住址] } }, value: { get: address } }
      - { key: { say: { en: [Phone, Tel.], zh: [电话] } }, value: { choice: [{ get: phone }, ""] } }
    arrange: { get: arrangement }
    across: { get: across }
    suffix: { get: colon }
    keyStyle: { bold: true }
