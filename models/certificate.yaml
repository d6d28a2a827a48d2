# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: certificate
description: A certificate of training, whose values stand inside its sentences.
extends: form

distributions:
  font: { choice: { serif: 4, humanist: 1, sans: 1 } }
  arrangement: { choice: [above, stacked, inline] }

let:
  company:
    switch: language
    cases:
      zh-CN: [{ faker: person.firstName }, { choice: [职业培训学院, 继续教育中心] }]
      else: [{ faker: person.lastName }, { choice: [" Training Institute", " School of Trades"] }]
  course:
    value:
      say:
        en: [Workplace First Aid, Project Management, Food Hygiene, Applied Bookkeeping, Electrical Safety]
        zh: [现场急救, 项目管理, 食品安全管理, 会计实务, 电工安全技术]
    entity: course
  hours: { value: { range: [16, 120], step: 8 }, entity: hours }
  completed:
    value: { date: { get: issued }, plus: { range: [-30, -1] }, as: { get: dates } }
    entity: completed

entities:
  holder: { en: Holder, zh: 持证人 }
  course: { en: Course, zh: 培训课程 }
  hours: { en: Hours of study, zh: 学时 }
  completed: { en: Date of completion, zh: 结业日期 }
  number: { en: Certificate number, zh: 证书编号 }
  date: { en: Date of issue, zh: 发证日期 }
  expiry: { en: Date of expiry, zh: 有效期至 }
  signatory: { en: Signatory, zh: 签发人 }

page:
  { orientation: { choice: { landscape: 3, portrait: 1 } }, margin: 60, top: { range: [66, 90], step: 6 } }
style: { size: { choice: [12, 13] }, align: center }
styles:
  letterhead: { bold: true, scale: 1.3 }
  title: { align: center, color: { get: accent }, scale: { range: [2.4, 3] }, spaceAfter: 24 }
  holder: { scale: 2.2, bold: true, italic: { choice: [true, false] }, spaceAfter: 14 }
  citation: { scale: 1.15, lineHeight: 1.6, indent: 48, indentRight: 48, spaceAfter: 30 }

body:
  - { paragraph: { get: issuer }, role: letterhead }
  - role: title
    heading:
      value:
        say:
          en: [Certificate of Completion, Certificate of Training, CERTIFICATE]
          zh: [结业证书, 培训合格证书]
      entity: title
  - paragraph: { say: { en: [This is to certify that, We hereby confirm that], zh: [兹证明, 学员] } }
  - { paragraph: { value: { get: person }, entity: holder }, role: holder }
  - role: citation
    paragraph:
      switch: language
      cases:
        zh-CN:
          - [于, { get: completed }, 完成本单位举办的“, { text: { get: course }, bold: true }, ”课程，共计]
          - [{ get: hours }, 学时。经理论考试和实际操作考核，各科成绩合格，准予结业，特发此证。]
        else:
          - ["completed the course ", { text: { get: course }, bold: true }, " on ", { get: completed }]
          - [" after ", { get: hours }, " hours of study, and has passed all of its examinations."]
  - fields:
      - key: { say: { en: [Certificate no., Serial number], zh: [证书编号, 编号] } }
        value: { faker: helpers.replaceSymbols, args: ["C-####-####"] }
        entity: number
      - key: { say: { en: [Date of issue, Awarded on], zh: [发证日期, 颁发日期] } }
        value: { date: { get: issued }, as: { get: dates } }
        entity: date
      - key: { say: { en: [Valid until, Expires], zh: [有效期至] } }
        value: { date: { get: issued }, plus: { choice: [365, 730, 1095] }, as: { get: dates } }
        entity: expiry
      - key: { say: { en: [Director, Signed, Examiner], zh: [签发人, 负责人] } }
        value: { get: clerk }
        entity: signatory
    arrange: { get: arrangement }
    across: { switch: arrangement, cases: { inline: 2, else: { choice: [2, 4] } } }
    suffix: { get: colon }
    keyStyle: { align: center, color: { get: accent } }
    valueStyle: { align: center }
    style: { rules: { choice: [none, booktabs] }, scale: 0.9, spaceAfter: 24 }
  - { paragraph: { get: sender }, role: small-print, style: { scale: 0.7 } }
