# yaml-language-server: $schema=../schemas/profile.schema.json
format: 1
name: forms
description: Invoices, receipts and other forms, with their keys, values and entities, on every platform.
seed: 1
count: 40
models:
  - invoice
  - receipt
  - purchase-order
  - bank-statement
  - payslip
  - delivery-note
  - ticket
  - certificate
  - application-form
  - business-card
platforms: [docx-2007, docx-2010, docx-2013, odt, pdf-plain, pdf-tagged, pdf-archival]
encodings:
  paragraph: { plain: 1 }
  table: { plain: 1 }
  fields: { plain: 60, value-control: 20, form-field: 20 }
