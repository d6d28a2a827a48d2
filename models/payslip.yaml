# yaml-language-server: $schema=../schemas/model.schema.json
format: 1
name: payslip
description: A month’s pay, in a grid whose cells have a row’s head and a column’s.
extends: form

let:
  months: { date: { get: issued }, as: M }
  basic: { range: [1800, 7500], step: 25 }
  allowance: { range: [40, 600], step: 10 }
  gross: { calc: basic + allowance }
  rate: { range: [8, 22] }
  tax: { calc: gross * rate / 100, as: 1234.56 }
  pension: { calc: basic * 0.08, as: 1234.56 }

entities:
  employee: { en: Employee, zh: 员工姓名 }
  staff-number: { en: Staff number, zh: 工号 }
  department: { en: Department, zh: 部门 }
  date: { en: Date of payment, zh: 发薪日期 }
  period: { en: Period of pay, zh: 工资月份 }
  account: { en: Bank account, zh: 银行账号 }
  gross: { en: Gross pay, zh: 应发工资 }
  tax: { en: Income tax, zh: 个人所得税 }
  pension: { en: Pension contribution, zh: 养老保险 }
  net: { en: Net pay, zh: 实发工资 }

body:
  - { paragraph: { get: issuer }, role: letterhead }
  - { paragraph: { get: sender }, role: sender }
  - role: title
    heading:
      - {
          value: { say: { en: [Payslip, Pay Advice, Earnings Statement], zh: [工资条, 工资单] } },
          entity: title,
        }
      - " "
      - value:
          { date: { get: issued }, as: { switch: language, cases: { zh-CN: YYYY年M月, else: MMMM YYYY } } }
        entity: period
  - fields:
      - key: { say: { en: [Employee, Name, Paid to], zh: [姓名, 员工姓名] } }
        value: { get: person }
        entity: employee
      - key: { say: { en: [Staff no., Employee ID, Payroll no.], zh: [工号, 员工编号] } }
        value: { faker: helpers.replaceSymbols, args: ["E#####"] }
        entity: staff-number
      - key: { say: { en: [Department, Unit], zh: [部门, 所属部门] } }
        value:
          { say: { en: [Sales, Finance, Logistics, Research, ""], zh: [销售部, 财务部, 物流部, 研发部, ""] } }
        entity: department
      - key: { say: { en: [Pay date, Paid on], zh: [发薪日期, 发放日期] } }
        value: { date: { get: issued }, as: { get: dates } }
        entity: date
      - key: { say: { en: [Account, Paid into], zh: [银行账号, 工资卡号] } }
        value: { get: account }
        entity: account
    arrange: { get: arrangement }
    across: { get: across }
    suffix: { get: colon }
    keyStyle: { bold: true, color: { get: accent } }
  - table:
      keys: both
      widths: [3, 2, 2]
      rows:
        - - ""
          - { say: { en: [This period, Current, This month], zh: [本月, 本期] } }
          - { say: { en: [Year to date, YTD], zh: [本年累计, 累计] } }
        - - { say: { en: [Basic pay, Salary], zh: [基本工资, 岗位工资] } }
          - { calc: basic, as: { get: money } }
          - { calc: basic * months, as: { get: money } }
        - - { say: { en: [Allowance, Travel allowance], zh: [津贴, 交通补贴] } }
          - { calc: allowance, as: { get: money } }
          - { calc: allowance * months, as: { get: money } }
        - - { say: { en: [Gross pay, Total earnings], zh: [应发工资, 应发合计] } }
          - { value: { calc: gross, as: { get: money } }, entity: gross }
          - { calc: gross * months, as: { get: money } }
        - - { say: { en: [Income tax, Tax withheld], zh: [个人所得税, 代扣个税] } }
          - { value: { calc: tax, as: { get: money } }, entity: tax }
          - { calc: tax * months, as: { get: money } }
        - - { say: { en: [Pension, Retirement plan], zh: [养老保险] } }
          - { value: { calc: pension, as: { get: money } }, entity: pension }
          - { calc: pension * months, as: { get: money } }
    style: { width: { choice: [0.75, 1] } }
  - fields:
      - key: { say: { en: [Net pay, Take-home pay, Amount paid], zh: [实发工资, 实发金额] } }
        value: { text: [{ get: currency }, { calc: gross - tax - pension, as: { get: money } }], bold: true }
        entity: net
    arrange: { choice: [beside, above] }
    keyStyle: { bold: true }
    style: { width: 0.5, place: { get: side }, rules: frame, fill: { get: shade }, scale: 1.2 }
  - role: small-print
    paragraph:
      say:
        en:
          - Private and confidential. Keep this slip for your tax records.
          - Send any questions about your pay to the payroll office.
        zh:
          - 薪酬信息属于个人隐私，请妥善保管。如对本月工资有疑问，请在五个工作日内与人力资源部联系核实。
