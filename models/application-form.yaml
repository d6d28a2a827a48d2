# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: application-form
description: An application for a job, with some of its boxes left empty.
extends: form

distributions:
  arrangement: { choice: { beside: 3, above: 1, stacked: 2 } }

let:
  left: { date: { get: issued }, plus: -2600 }

entities:
  number: { en: Application number, zh: 申请编号 }
  applicant: { en: Applicant, zh: 申请人 }
  birth-date: { en: Date of birth, zh: 出生日期 }
  address: { en: Address, zh: 通讯地址 }
  phone: { en: Telephone, zh: 联系电话 }
  email: { en: Email, zh: 电子邮箱 }
  position: { en: Position sought, zh: 应聘岗位 }
  start-date: { en: First day available, zh: 可到岗日期 }
  date: { en: Date of the application, zh: 申请日期 }

page: { margin: { choice: [42, 48, 54] } }
style: { size: { choice: [9, 9.5, 10] } }
styles:
  heading-2: { color: { get: accent }, spaceBefore: 8, spaceAfter: 2 }
  fields: { rules: { choice: { grid: 3, horizontal: 1 } } }

body:
  - { paragraph: { get: issuer }, role: letterhead }
  - { paragraph: { get: sender }, role: sender }
  - role: title
    heading:
      value: { say: { en: [Application Form, Job Application], zh: [应聘登记表, 求职申请表] } }
      entity: title
  - paragraph: { value: { faker: helpers.replaceSymbols, args: ["AF-######"] }, entity: number }
    style: { align: right }
  - { heading: { say: { en: [Personal details, About you], zh: [基本信息, 个人资料] } }, level: 2 }
  - fields:
      - key: { say: { en: [Full name, Name, Applicant], zh: [姓名, 申请人] } }
        value: { get: person }
        entity: applicant
      - key: { say: { en: [Date of birth, Born], zh: [出生日期] } }
        value: { date: { get: issued }, plus: { range: [-20000, -9500] }, as: { get: dates } }
        entity: birth-date
      - key: { say: { en: [Home address, Address], zh: [通讯地址, 现住址] } }
        value: { get: address }
        entity: address
      - key: { say: { en: [Telephone, Daytime phone], zh: [联系电话, 电话] } }
        value: { choice: ["", { get: phone }] }
        entity: phone
      - key: { say: { en: [Email, E-mail address], zh: [电子邮箱, 邮箱] } }
        value:
          { choice: ["", [{ faker: string.alpha, args: [{ length: 4, casing: lower }] }, "@example.com"]] }
        entity: email
      - key: { say: { en: [Position, Post applied for], zh: [应聘岗位, 申请职位] } }
        value: { say: { en: [Clerk, Driver, Analyst, Technician], zh: [文员, 司机, 数据分析师, 技术员] } }
        entity: position
      - key: { say: { en: [Available from, Can start on], zh: [可到岗日期] } }
        value: { choice: ["", { date: { get: issued }, plus: { range: [7, 60] }, as: { get: dates } }] }
        entity: start-date
    arrange: { get: arrangement }
    across: { get: across }
    suffix: { get: colon }
    keyStyle: { bold: true, color: { get: accent } }
  - shuffle:
      - body:
          - { heading: { say: { en: [Employment, Work history], zh: [工作经历] } }, level: 2 }
          - table:
              keys: columns
              widths: [2, 1, 1]
              rows:
                - - { say: { en: [Employer, Company], zh: [工作单位, 单位名称] } }
                  - { say: { en: [From, Started], zh: [开始日期, 入职日期] } }
                  - { say: { en: [To, Left], zh: [结束日期, 离职日期] } }
                - repeat: { range: [1, 3] }
                  let:
                    joined: { date: { get: left }, plus: { range: [1, 60] } }
                    left: { date: { get: joined }, plus: { range: [200, 800] } }
                  row:
                    - { faker: company.name }
                    - { date: { get: joined }, as: { get: dates } }
                    - { date: { get: left }, as: { get: dates } }
      - body:
          - { heading: { say: { en: [Skills, Abilities], zh: [技能, 个人能力] } }, level: 2 }
          # Each row is one key with several values.
          - table:
              keys: rows
              header: false
              widths: [1, 1, 1, 1]
              rows:
                - - {
                      text: { say: { en: [Languages, Languages spoken], zh: [语言能力, 掌握语言] } },
                      bold: true,
                    }
                  - { say: { en: [English], zh: [普通话] } }
                  - { say: { en: [French, Spanish, Polish], zh: [英语, 日语] } }
                  - { say: { en: [German, Hindi, ""], zh: [法语, 粤语, ""] } }
                - - { text: { say: { en: [Training, Certificates], zh: [资格证书, 所获证书] } }, bold: true }
                  - { say: { en: [First aid, Forklift], zh: [急救员证, 驾驶证] } }
                  - { say: { en: [Bookkeeping, Typing], zh: [会计证, 电工证] } }
                  - { say: { en: [Fire safety, ""], zh: [计算机二级, ""] } }
            style: { rules: grid }
  - role: small-print
    paragraph:
      say:
        en:
          - I declare that what I have stated here is true and complete, and I agree that it may be checked.
        zh:
          - 本人郑重承诺：以上所填内容真实、完整，并同意用人单位进行必要的核实。如有虚假，本人愿意承担由此产生的一切后果（包括取消录用资格）。
  - fields:
      - key: { say: { en: [Signature, Signed], zh: [本人签名, 签字] } }
        value: ""
      - key: { say: { en: [Date, Dated], zh: [填表日期, 日期] } }
        value: { date: { get: issued }, as: { get: dates } }
        entity: date
    across: 2
    suffix: { get: colon }
