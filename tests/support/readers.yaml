# More readers, for text that the presets leave alone. They show that it can be recovered.
format: 1
tools:
  openpyxl:
    formats: [docx]
    ways:
      - command:
          - /usr/bin/python3
          - -c
          - |
            import io, sys, zipfile, docx, openpyxl
            for paragraph in docx.Document(sys.argv[1]).paragraphs:
                print(paragraph.text)
            package = zipfile.ZipFile(sys.argv[1])
            for name in [name for name in package.namelist() if name.endswith('.xlsx')]:
                for row in openpyxl.load_workbook(io.BytesIO(package.read(name))).active.values:
                    print(*filter(None, row))
          - "{file}"
        version: [/usr/bin/python3, -c, import openpyxl]
