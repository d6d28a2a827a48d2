# The extractors that `truthpress bench` knows. docs/bench.md describes this format.
format: 1
tools:
  pdftotext:
    formats: [pdf]
    ways:
      - &pdftotext
        command: [pdftotext, -enc, UTF-8, "{file}", "-"]
        version: [pdftotext, -v]
        versionPattern: pdftotext version (\S+)
  pdftotext-layout:
    formats: [pdf]
    ways:
      - <<: *pdftotext
        command: [pdftotext, -layout, -enc, UTF-8, "{file}", "-"]
  pdftotext-raw:
    formats: [pdf]
    ways:
      - <<: *pdftotext
        command: [pdftotext, -raw, -enc, UTF-8, "{file}", "-"]

  mutool:
    formats: [pdf]
    ways:
      - command: [mutool, draw, -q, -F, txt, -o, "{out}", "{file}"]
        version: [mutool, -v]

  # Tesseract reads pictures, so poppler draws the pages. TESSERACT_LANG names the languages, as in eng+chi_sim.
  tesseract:
    formats: [pdf]
    ocr: true
    ways:
      - command:
          - sh
          - -c
          - |
            pdftoppm -r 300 -gray "$1" "$1-page" || exit
            for page in "$1"-page-*; do
              OMP_THREAD_LIMIT=1 tesseract "$page" - --dpi 300 -l "${TESSERACT_LANG:-eng}" || exit
            done
          - sh
          - "{file}"
        version: [sh, -c, "pdftoppm -v >/dev/null 2>&1 && tesseract --version"]

  # The three Node packages are looked for from the current folder.
  pdf.js:
    formats: [pdf]
    ways:
      - command:
          - "{node}"
          - --input-type=module
          - -e
          - |
            import { readFileSync } from 'node:fs';
            import { createRequire } from 'node:module';
            import { pathToFileURL } from 'node:url';
            const path = createRequire(`${process.cwd()}/`).resolve('pdfjs-dist/legacy/build/pdf.mjs');
            const { getDocument } = await import(pathToFileURL(path));
            const pdf = await getDocument({ data: new Uint8Array(readFileSync(process.argv[1])), verbosity: 0 }).promise;
            for (let number = 1; number <= pdf.numPages; number++) {
              const { items } = await (await pdf.getPage(number)).getTextContent();
              console.log(items.map((item) => item.str + (item.hasEOL ? '\n' : '')).join(''));
            }
          - "{file}"
        version: ["{node}", -p, "require('pdfjs-dist/package.json').version"]
  mammoth:
    formats: [docx]
    ways:
      - command:
          - "{node}"
          - -e
          - "require('mammoth').extractRawText({ path: process.argv[1] }).then(({ value }) => console.log(value))"
          - "{file}"
        version: ["{node}", -p, "require('mammoth/package.json').version"]
  officeparser:
    formats: [docx, odt, pdf]
    ways:
      # Version 8 has no toText. Earlier versions keep it, since their to('text') gives other output.
      - command:
          - "{node}"
          - -e
          - "require('officeparser').parseOffice(process.argv[1]).then((tree) => console.log(tree.toText()))"
          - "{file}"
        version: &officeparser
          - "{node}"
          - -p
          - "require(require.resolve('officeparser').replace(/dist.[^/]*$/, 'package.json')).version"
        versionPattern: ^([0-7]\.\S+)
      - command:
          - "{node}"
          - -e
          - "require('officeparser').parseOffice(process.argv[1]).then((tree) => tree.to('text')).then(({ value }) => console.log(value))"
          - "{file}"
        version: *officeparser

  # A Python package is looked for in the Python on the PATH, then in the system's.
  pdfminer:
    formats: [pdf]
    ways:
      - command:
          [
            python3,
            -X,
            utf8,
            -c,
            &pdfminer "import sys, pdfminer.high_level as p; print(p.extract_text(sys.argv[1]))",
            "{file}",
          ]
        version:
          [
            python3,
            -c,
            &pdfminer-version "import importlib.metadata as m; print(m.version('pdfminer.six').strip('-'), 'ok')",
          ]
        versionPattern: (\S+) ok\n
      - command: [/usr/bin/python3, -X, utf8, -c, *pdfminer, "{file}"]
        version: [/usr/bin/python3, -c, *pdfminer-version]
        versionPattern: (\S+) ok\n
  python-docx:
    formats: [docx]
    ways:
      - command:
          - python3
          - -X
          - utf8
          - -c
          - &python-docx |
            import sys, docx
            for paragraph in docx.Document(sys.argv[1]).paragraphs:
                print(paragraph.text)
          - "{file}"
        version:
          [
            python3,
            -c,
            &python-docx-version "import importlib.metadata as m; print(m.version('python-docx'))",
          ]
      - command: [/usr/bin/python3, -X, utf8, -c, *python-docx, "{file}"]
        version: [/usr/bin/python3, -c, *python-docx-version]

  # PDFBOX_JAR names pdfbox-app's jar, of version 3 or 2. The last way is Debian's libpdfbox2-java.
  pdfbox:
    formats: [pdf]
    ways:
      - command: [java, -jar, "{env:PDFBOX_JAR}", "export:text", -i, "{file}", -o, "{out}"]
        version: [java, -jar, "{env:PDFBOX_JAR}", version]
        versionPattern: \[(3\.[\d.]+)
      - command: [java, -jar, "{env:PDFBOX_JAR}", ExtractText, "{file}", "{out}"]
        version: [java, -jar, "{env:PDFBOX_JAR}"]
        versionPattern: &pdfbox 'PDFBox version: "(2\.[\d.]+)'
      - command:
          [
            java,
            -cp,
            &jars "/usr/share/java/pdfbox2-tools.jar:/usr/share/java/pdfbox2.jar:/usr/share/java/fontbox2.jar:/usr/share/java/commons-logging.jar",
            org.apache.pdfbox.tools.PDFBox,
            ExtractText,
            "{file}",
            "{out}",
          ]
        version: [java, -cp, *jars, org.apache.pdfbox.tools.PDFBox]
        versionPattern: *pdfbox
  # TIKA_JAR names tika-app's jar.
  tika:
    formats: [docx, odt, pdf]
    ways:
      - command: [java, -jar, "{env:TIKA_JAR}", --text, --encoding=UTF-8, "{file}"]
        version: [java, -jar, "{env:TIKA_JAR}", --version]
        versionPattern: &tika Apache Tika (\d\S+)
      - command: [tika, --text, --encoding=UTF-8, "{file}"]
        version: [tika, --version]
        versionPattern: *tika

  pandoc:
    formats: [docx, odt]
    ways:
      # Without --standalone it leaves out the title.
      - command: [pandoc, --standalone, --to, plain, --wrap, none, "{file}"]
        version: [pandoc, --version]
  libreoffice:
    formats: [docx, odt]
    ways:
      - command:
          [
            "{soffice}",
            "-env:UserInstallation={scratchUrl}/profile",
            --headless,
            --convert-to,
            "txt:Text (encoded):UTF8",
            --outdir,
            "{scratch}/text",
            "{file}",
          ]
        output: "{scratch}/text/{stem}.txt"
        version: ["{soffice}", --version]
  docx2txt:
    formats: [docx]
    ways:
      # The Perl program, which prints no version. It is told from the Python one by its usage text.
      - command: [docx2txt, "{file}", "-"]
        version: [sh, -c, "docx2txt -h 2>&1 | grep -q 'outfile.txt' && dpkg-query -W docx2txt 2>&1 | cut -f2"]
  odt2txt:
    formats: [odt]
    ways:
      - command: [odt2txt, --encoding=UTF-8, --width=-1, "{file}"]
        version: [odt2txt, --version]
