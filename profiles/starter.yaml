# yaml-language-server: $schema=../schemas/profile.schema.json
format: 1
name: starter
description: Five short reports on every platform, with enough of each encoding to show it.
seed: 1
count: 5
models: [report]
platforms: [docx-2007, docx-2010, docx-2013, odt, pdf-plain, pdf-tagged, pdf-archival]
encodings:
  paragraph: { plain: 70, text-box: 15, content-control: 15 }
  table: { plain: 65, embedded-spreadsheet: 35 }
distributions:
  words: { range: [300, 1200] }
  tables: { range: [1, 3] }
  images: { range: [0, 2] }
