# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: delivery-note
description: What was ordered, what was sent and what is to follow, to be signed for.
extends: form

let:
  units: 0

entities:
  number: { en: Number of the note, zh: 送货单号 }
  order: { en: Order number, zh: 订单号 }
  order-date: { en: Date of the order, zh: 订货日期 }
  date: { en: Date of dispatch, zh: 发货日期 }
  vehicle: { en: Vehicle, zh: 运输车辆 }
  recipient: { en: Recipient, zh: 收货人 }
  recipient-address: { en: Address of the recipient, zh: 收货地址 }
  units: { en: Units delivered, zh: 实发总数 }
  driver: { en: Driver, zh: 送货人 }

body:
  - shuffle:
      - body:
          - { paragraph: { get: issuer }, role: letterhead }
          - { paragraph: { get: sender }, role: sender }
      - role: title
        heading:
          value: { say: { en: [Delivery Note, Packing Slip, DISPATCH NOTE], zh: [送货单, 发货单, 出库单] } }
          entity: title
  - choose:
      - paragraph:
          - { value: { text: { get: person }, bold: true }, entity: recipient }
          - "\n"
          - { value: { get: address }, entity: recipient-address }
      - fields:
          - key: { say: { en: [Deliver to, Consignee], zh: [收货人, 客户] } }
            value: { get: person }
            entity: recipient
          - key: { say: { en: [Address, Site], zh: [收货地址, 送货地址] } }
            value: { get: address }
            entity: recipient-address
        suffix: { get: colon }
        keyStyle: { bold: true }
        style: { width: 0.7 }
  - fields:
      - key: { say: { en: [Note no., Delivery no., Shipment], zh: [送货单号, 单据编号] } }
        value: { faker: helpers.replaceSymbols, args: ["DN######"] }
        entity: number
      - key: { say: { en: [Your order, Order no.], zh: [订单号, 客户单号] } }
        value: { faker: helpers.replaceSymbols, args: ["PO-#####"] }
        entity: order
      - key: { say: { en: [Ordered on, Order date], zh: [订货日期] } }
        value: { date: { get: issued }, plus: { range: [-21, -1] }, as: { get: dates } }
        entity: order-date
      - key: { say: { en: [Dispatched, Ship date, Sent on], zh: [发货日期, 送货日期] } }
        value: { date: { get: issued }, as: { get: dates } }
        entity: date
      - key: { say: { en: [Vehicle, Van], zh: [运输车辆, 车辆编号] } }
        value: { choice: ["", { faker: helpers.replaceSymbols, args: ["V-###"] }] }
        entity: vehicle
    arrange: { get: arrangement }
    across: { get: across }
    suffix: { get: colon }
    keyStyle: { bold: true, color: { get: accent } }
  - table:
      keys: columns
      widths: [6, 2, 2, 2, 3]
      rows:
        - - { say: { en: [Goods, Product, Description], zh: [货物名称, 品名] } }
          - { say: { en: [Ordered], zh: [订购数量, 应发] } }
          - { say: { en: [Delivered, Shipped], zh: [实发数量, 实发] } }
          - { say: { en: [To follow, Back order], zh: [欠交数量, 待补] } }
          - { say: { en: [Remarks, Notes], zh: [备注] } }
        - repeat: { range: [2, 10] }
          let:
            sent: { range: [1, 60] }
            short: { choice: [0, { range: [1, 12] }], weights: [3, 1] }
            units: { calc: units + sent }
          row:
            - { faker: commerce.productName }
            - { calc: sent + short }
            - { get: sent }
            - { get: short }
            - { say: { en: ["", "", "", Fragile, Keep dry], zh: ["", "", "", 易碎, 防潮] } }
  - paragraph:
      key: { say: { en: ["Total units:", "Units delivered:"], zh: [实发总数：, 合计数量：] } }
      value: { text: { get: units }, bold: true }
      entity: units
    style: { align: right }
  - role: small-print
    paragraph:
      say:
        en:
          - Check the goods before you sign. Shortages and damage must be reported within three days.
        zh:
          - 请收货人当面点清货物的品名、规格和数量，确认无误后签字。如发现短缺或破损，请在本单备注栏内注明，并于三日内通知本公司，逾期恕不受理。
  - fields:
      - key: { say: { en: [Delivered by, Driver], zh: [送货人, 司机] } }
        value: { get: clerk }
        entity: driver
      - key: { say: { en: [Received by, Signature], zh: [收货人签字, 签收] } }
        value: ""
      - key: { say: { en: [Date received, Received on], zh: [签收日期] } }
        value: ""
    arrange: above
    across: 3
    style: { rules: { choice: [grid, horizontal] }, spaceBefore: 18, lineHeight: 1.8 }
