# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: ticket
description: A train ticket, on which many values stand with no key.
extends: form

distributions:
  arrangement: { choice: { above: 3, stacked: 3, inline: 2 } }

let:
  company:
    switch: language
    cases:
      zh-CN: [{ faker: person.firstName }, 城际铁路]
      else: [{ faker: person.lastName }, { choice: [" Valley Rail", " Coast Lines"] }]
  hour: { range: [6, 18] }
  hours: { range: [1, 4] }
  minutes: [":", { range: [0, 5] }, { choice: [0, 5] }]
  fare: { range: [8, 240], step: 0.5 }

entities:
  number: { en: Ticket number, zh: 票号 }
  origin: { en: Station of departure, zh: 出发站 }
  destination: { en: Station of arrival, zh: 到达站 }
  passenger: { en: Passenger, zh: 乘客姓名 }
  travel-date: { en: Date of travel, zh: 乘车日期 }
  departure: { en: Time of departure, zh: 开车时间 }
  arrival: { en: Time of arrival, zh: 到达时间 }
  train: { en: Train, zh: 车次 }
  seat: { en: Seat, zh: 座位号 }
  class: { en: Class, zh: 席别 }
  fare: { en: Fare, zh: 票价 }
  date: { en: Date of sale, zh: 售票日期 }

page: { width: { range: [480, 540], step: 20 }, height: 232, margin: 16 }
style: { size: { choice: [8.5, 9] } }
styles:
  title: { align: { get: side }, color: { get: accent }, scale: 1.5, spaceBefore: 0, spaceAfter: 6 }
  route: { align: { get: side }, bold: true, scale: 1.6, spaceAfter: 6 }
  fields: { rules: { choice: [frame, grid, none] }, fill: { get: shade }, spaceAfter: 8 }

body:
  - role: title
    heading:
      - { get: issuer }
      - " "
      - { value: { say: { en: [Ticket, E-Ticket, Travel Pass], zh: [车票, 电子客票] } }, entity: title }
  - role: route
    paragraph:
      - { value: { faker: location.city }, entity: origin }
      - { choice: [" → ", " – "] }
      - { value: { faker: location.city }, entity: destination }
  - fields:
      - key: { say: { en: [Passenger, Name], zh: [乘客, 姓名] } }
        value: { get: person }
        entity: passenger
      - key: { say: { en: [Date, Valid on], zh: [乘车日期, 日期] } }
        value: { date: { get: issued }, plus: { range: [0, 40] }, as: { get: dates } }
        entity: travel-date
      - key: { say: { en: [Train, Service], zh: [车次] } }
        value: { faker: helpers.replaceSymbols, args: ["?###"] }
        entity: train
      - key: { say: { en: [Departs, Dep.], zh: [开车时间, 发车] } }
        value: [{ get: hour }, { get: minutes }]
        entity: departure
      - key: { say: { en: [Arrives, Arr.], zh: [到达时间, 到站] } }
        value: [{ calc: hour + hours }, ":", { range: [10, 59] }]
        entity: arrival
      - key: { say: { en: [Seat, Place], zh: [座位, 座位号] } }
        value: { choice: ["", [{ range: [1, 24] }, { choice: [A, B, C, D] }]] }
        entity: seat
    arrange: { get: arrangement }
    across: 3
    suffix: { get: colon }
    keyStyle: { color: { get: accent }, bold: false }
    valueStyle: { bold: true }
  - paragraph:
      - {
          value: { say: { en: [Standard, First class, Off-peak], zh: [二等座, 一等座, 硬座] } },
          entity: class,
        }
      - " · "
      - { value: { text: [{ get: currency }, { calc: fare, as: { get: money } }], bold: true }, entity: fare }
      - " · "
      - key: { say: { en: [No., Ticket no., ""], zh: [票号, ""] } }
        value: { faker: helpers.replaceSymbols, args: ["?########"] }
        entity: number
      - " · "
      - {
          key: { say: { en: [Issued, Sold], zh: [售票日期] } },
          value: { date: { get: issued }, as: { get: dates } },
          entity: date,
        }
  - { paragraph: { get: sender }, role: small-print, style: { align: { get: side } } }
