# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: business-card
description: A business card. Most of its values have no key.
extends: form

let:
  keys: { choice: [short, long, none] }
  mailbox: { faker: string.alpha, args: [{ length: 2, casing: lower }] }

entities:
  title: { en: Job title, zh: 职位 }
  issuer: { en: Company, zh: 公司名称 }
  issuer-address: { en: Address, zh: 地址 }
  issuer-phone: { en: Telephone, zh: 电话 }
  name: { en: Name, zh: 姓名 }
  fax: { en: Fax, zh: 传真 }
  email: { en: Email, zh: 电子邮箱 }
  website: { en: Website, zh: 网址 }

page: { width: { choice: [252, 255] }, height: { choice: [153, 156] }, margin: 12 }
style: { size: { choice: [6.5, 7] }, align: { get: side }, spaceAfter: 5 }
styles:
  letterhead: { bold: true, scale: 1.2, color: { get: accent } }
  name: { bold: true, scale: { range: [1.7, 2.1] }, spaceAfter: 0 }
  job: { italic: { choice: [true, false] }, color: { get: accent }, spaceAfter: 8 }
  contact: { align: { choice: [left, { get: side }] }, spaceBetween: 0 }

body:
  - shuffle:
      - { paragraph: { get: issuer }, role: letterhead }
      - body:
          - { paragraph: { value: { get: person }, entity: name }, role: name }
          - role: job
            paragraph:
              value:
                say:
                  en: [Sales Manager, Senior Engineer, Managing Director, Account Executive, Head of Design]
                  zh: [销售经理, 高级工程师, 总经理, 客户主管, 设计总监]
              entity: title
  - shuffle:
      - { paragraph: { get: issuer-address }, role: contact }
      - body:
          - role: contact
            paragraph:
              key:
                {
                  switch: keys,
                  cases: { short: T, long: { say: { en: ["Phone:"], zh: [电话：] } }, none: "" },
                }
              value: { get: company-phone }
              entity: issuer-phone
          - role: contact
            when: { keys: [short, long] }
            paragraph:
              key:
                { switch: keys, cases: { short: F, long: { say: { en: ["Fax:"], zh: [传真：] } }, none: "" } }
              value: { get: phone }
              entity: fax
          - role: contact
            paragraph:
              key:
                {
                  switch: keys,
                  cases: { short: E, long: { say: { en: ["Email:"], zh: [邮箱：] } }, none: "" },
                }
              value: [{ get: mailbox }, "@", { get: domain }]
              entity: email
          - role: contact
            paragraph:
              key:
                { switch: keys, cases: { short: W, long: { say: { en: ["Web:"], zh: [网址：] } }, none: "" } }
              value: [www., { get: domain }]
              entity: website
