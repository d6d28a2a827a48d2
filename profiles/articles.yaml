# yaml-language-server: $schema=../schemas/profile.schema.json
format: 1
name: articles
description: Scientific articles in one to three columns, with all 15 of eSciBench's labels, on every platform.
seed: 1
count: 20
models: [article]
platforms: [docx-2007, docx-2010, docx-2013, odt, pdf-plain, pdf-tagged, pdf-archival]
encodings:
  paragraph: { plain: 1 }
  table: { plain: 1 }
