# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: invoice
description: An invoice, with its items, tax and terms of payment.
extends: form

let:
  net: 0
  rate: { choice: [5, 6, 7.5, 13, 20] }

entities:
  number: { en: Invoice number, zh: 发票号码 }
  date: { en: Date of issue, zh: 开票日期 }
  due-date: { en: Date by which to pay, zh: 付款期限 }
  order: { en: Order number, zh: 订单号 }
  customer: { en: Customer, zh: 购买方 }
  customer-address: { en: Address of the customer, zh: 购买方地址 }
  subtotal: { en: Amount before tax, zh: 不含税金额 }
  tax: { en: Tax, zh: 税额 }
  total: { en: Total amount, zh: 价税合计 }
  account: { en: Bank account, zh: 银行账号 }

body:
  - { paragraph: { get: issuer }, role: letterhead }
  - { paragraph: { get: sender }, role: sender }
  - role: title
    heading:
      value: { say: { en: [Invoice, INVOICE, Tax Invoice], zh: [发票, 销售发票, 商业发票] } }
      entity: title
  - shuffle:
      - &look
        fields:
          - key: { say: { en: [Invoice no., Invoice number, "Invoice #", Reference], zh: [发票号码, 编号] } }
            value: { faker: helpers.replaceSymbols, args: [INV-######] }
            entity: number
          - key: { say: { en: [Date, Invoice date, Issued], zh: [开票日期, 日期] } }
            value: { date: { get: issued }, as: { get: dates } }
            entity: date
          - key: { say: { en: [Due date, Payment due, Pay by], zh: [付款期限, 到期日] } }
            value: { date: { get: issued }, plus: { choice: [14, 30, 60] }, as: { get: dates } }
            entity: due-date
          - key: { say: { en: [Your order, PO number, Order ref.], zh: [订单号, 合同编号] } }
            value: { choice: ["", { faker: helpers.replaceSymbols, args: ["??-#####"] }] }
            entity: order
        arrange: { get: arrangement }
        across: { get: across }
        suffix: { get: colon }
        keyStyle: { bold: true, color: { get: accent } }
      - <<: *look
        fields:
          - key: { say: { en: [Bill to, Customer, Sold to], zh: [购买方, 客户名称] } }
            value: { faker: company.name }
            entity: customer
          - key: { say: { en: [Address, Billing address], zh: [地址] } }
            value: { get: address }
            entity: customer-address
  - table:
      keys: columns
      widths: [6, 2, 3, 3]
      rows:
        - - { say: { en: [Description, Item, Goods], zh: [货物名称, 项目] } }
          - { say: { en: [Qty, Quantity], zh: [数量] } }
          - { say: { en: [Unit price, Price, Rate], zh: [单价] } }
          - { say: { en: [Amount, Line total], zh: [金额] } }
        - repeat: { range: [2, 9] }
          let:
            quantity: { range: [1, 24] }
            price: { range: [2, 480], step: 0.05 }
            net: { calc: net + quantity * price }
          row:
            - { faker: commerce.productName }
            - { get: quantity }
            - { calc: price, as: { get: money } }
            - { calc: quantity * price, as: { get: money } }
  - let: { tax: { calc: net * rate / 100, as: 1234.56 } }
  - fields:
      - key: { say: { en: [Subtotal, Net amount], zh: [小计, 不含税金额] } }
        value: { calc: net, as: { get: money } }
        entity: subtotal
      - key: [{ say: { en: [Tax, VAT, Sales tax], zh: [税额] } }, " ", { get: rate }, "%"]
        value: { calc: tax, as: { get: money } }
        entity: tax
      - key: { say: { en: [Total, Total due, Amount due], zh: [价税合计, 应付总额] } }
        value: { text: [{ get: currency }, { calc: net + tax, as: { get: money } }], bold: true }
        entity: total
    suffix: { get: colon }
    valueStyle: { align: right }
    style: { width: 0.5, place: right, spaceAfter: 24 }
  - paragraph:
      key: { say: { en: [Please pay to account, "Account:"], zh: [收款账号：, 银行账号：] } }
      value: { get: account }
      entity: account
