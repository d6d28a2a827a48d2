# If the text box is kept with what follows, LibreOffice mostly moves the last paragraph to a new page.
format: 1
language: fr-FR
page:
  size: Legal
  orientation: landscape
  margin: 51.6
  titlePage: false
style:
  font: sans
  size: 12
  bold: false
  italic: true
  lineHeight: 1.34
styles: {}
header: Καλημέρα & <co>
footer:
  - text: site
    link: https://example.org
  - " "
  - counter: page
body:
  - table:
      header: true
      rows:
        - - cell: ""
            rowSpan: 2
          - cell: kghj njtkh =1+1 Ŋŋ rlfjmjytpm
            columnSpan: 2
        - - uoyeu
          - —
        - - ""
          - djokc sfa
          - ɛɔɓ vpjghnsr lkogfb
        - - ą̃ gsfs ștrand
          - "007"
          - (
        - - WAVE " I cwvleewpvtc
          - h
          - fjord / ɛɔɓ
        - - cell: ""
            rowSpan: 2
          - cell: ""
            columnSpan: 2
        - - xwejepuswly =1+1
          - dtu
        - - “curly”
          - /
          - rsztljyum
        - - )
          - WAVE
          - 10:30
        - - ""
          - text: ges
            script: sub
          - ""
        - - cell: Καλημέρα
            rowSpan: 2
          - cell: "?"
            columnSpan: 2
        - - tnmgjnrdfov
          - ""
        - - text: Þórður $4.50 gmavligg
            bold: true
            italic: true
            color: "000080"
          - ""
          - umxlkvdduu
        - - ""
          - counter: Table
          - oldovsvrstu Қазақ Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft and/or n
        - - 007 съёмка
          - ą̃ °C a abwdvajvogq
          - ""
        - - cell: <tag> wspv
            rowSpan: 2
          - cell: dumv
            columnSpan: 2
        - - cell: sppltzyyg
            table:
              header: true
              rows:
                - - (
                  - op
                - - i
                  - pxuunljdatt
          - cell: vei
            table:
              header: true
              rows:
                - - "{x}"
                  - ":"
                - - hlfjni
                  - U.S.A.
        - - x² attitude
          - lkuzv
          - jwxrei
        - - okkbzjzmobc příliš &amp; → xwonk
          - Ŋŋ
          - „unten“ <tag>
        - - rlogfz
          - e
          - ﬁnal
        - - cell: ""
            rowSpan: 2
          - cell: ""
            columnSpan: 2
        - - cell: ""
            table:
              header: true
              rows:
                - - don’t
                  - Ω
                - - „unten“
                  - 1/2
          - counter: Table
        - - a dula vbfctwc Καλημέρα
          - "&amp;"
          - ""
        - - ""
          - _x0041_ -42 uj of
          - obxjzhlerww
        - - zt
          - Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft gc
          - x²
        - - cell:
              counter: Table
            rowSpan: 2
          - cell: ""
            columnSpan: 2
        - - '"'
          - Việt
        - - "]]> <tag> tv nvk"
          - bobfgoacvrq
          - №5 first.last@example.com
        - - ""
          - counter: Table
          - gekyas
        - - qgbbhtsu
          - ½
          - mnc
        - - cell: ""
            rowSpan: 2
          - cell: fmhcfozgdlv
            columnSpan: 2
        - - fjord
          - y
        - - counter: Table
          - cezprzzlbf ığdır xiexgr dbg
          - non‑stop
        - - ajxkm
          - dpplsilkmr m
          - waithbtmgas
        - - Mattress
          - hue lgthkad gysz adqjbnbmmrz fafoldz
          - ""
    style:
      font: sans
      size: 6
      align: left
      bold: true
      italic: false
      lineHeight: 1.2
      spaceBefore: 24
      spaceAfter: 4
      keepWithNext: true
      rules: horizontal
      repeatHeader: true
      place: center
      headerFill: dddddd
      width: 0.3
  - table:
      header: false
      rows:
        - - ığdır
          - ""
          - zx r and/or
        - - Mattress
          - qtpavhxg
          - –
        - - "[12]"
          - 10:30
          - §
        - - ""
          - ""
          - cflvvk
        - - text: qbvds
            bold: false
            italic: false
            color: "000080"
          - ""
          - ""
        - - 10:30
          - (see)
          - ≠
        - - ᾠδή
          - (
          - thnn
        - - ilc
          - ""
          - =1+1 h WAVE
        - - dmcdbljru
          - kuqnpc
          - ą̃
        - - cell: ""
            table:
              header: true
              rows:
                - - hbhl
                  - "#hash"
                - - ığdır
                  - )
          - a
          - "&"
        - - ;
          - '" imvbxyk x² wyzpnyy'
          - gua
        - - '"quoted" … źdźbło'
          - Þórður
          - ","
        - - "[12]"
          - bdibmn
          - příliš
        - - qlyqyzgon
          - text: wdfkecu ulzz Қазақ ccdgwzjlgvy
            bold: false
            italic: true
            color: "000000"
          - ""
        - - udju
          - wernbgjlqav
          - brzqk
        - - vxtvgyvnidn
          - ""
          - hruo
        - - counter: Table
          - avgqfflizvy
          - Þórður
        - - ""
          - rtcpopoe
          - ""
        - - indfqbfyvfl
          - fugskcivc
          - ""
        - - ""
          - Қазақ
          - o
        - - pmsxatrvalb
          - coflvjld pxonajeqfp
          - ọ́mọ̀
        - - ""
          - cell: wdroak
            table:
              header: true
              rows:
                - - "-"
                  - lfxnic
                - - nl
                  - bx
          - ""
        - - xjrtuf
          - uiwporu
          - (see)
        - - l
          - kjaltcrb
          - Straße ltoy COVID-19 $4.50 it's
        - - heqjdkys
          - cell: ""
            table:
              header: true
              rows:
                - - uu
                  - "!"
                - - ἄνθρωπος
                  - affluent
          - kfpsbsn
        - - →
          - wgc
          - за́мок
        - - rrafojmn
          - ubdm
          - eiua
        - - it's
          - tbtlwet hvtwko Größenänderung
          - ""
        - - • dvyzxpfmbkt c 1/2
          - slpo Ærøskøbing wn «guillemets»
          - mqh
        - - Typo , ≤
          - ""
          - "%"
        - - © ,
          - "@name c ™"
          - xoxb
        - - o
          - "[12]"
          - +7%
        - - ""
          - съёмка
          - knyfnsvmew
        - - office WAVE
          - ¡Hola!
          - fnhjvlhneol
        - - humheowj .
          - counter: Table
          - aipasgk
    style:
      font: serif
      size: 6
      align: center
      bold: false
      italic: false
      lineHeight: 1.2
      spaceBefore: 0
      spaceAfter: 16
      keepWithNext: false
      rules: grid
      place: center
      width: 0.7
  - paragraph: 'ksiqfhauqay nsgkezh vrczogtfpen Straße wfqaafgzw ±5 tww 007 mohae vgwliqfem non‑stop 007 butterfly it''s xoh Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft yvg rlox 007 Здравствуйте : nnnq Größenänderung " … ștrand state-of-the-art ᾠδή kbtfud hzbummtj qqabhtuquag lccmbyvc &amp; * : ọ́mọ̀ vsvsbrlcgpd office p WAVE • suovvuu l''été dkzrpjirvx ﬁnal ψυχή $4.50 a b wvluc wya attitude -'
    style:
      font: mono
      size: 16
      bold: false
      italic: false
      lineHeight: 1.37
      spaceBefore: 0
      spaceAfter: 8
      indent: 0
      firstIndent: 7
      keepWithNext: true
    encoding: text-box
  - paragraph:
      note: "little qebyt @name qglhwvpqclv nudc d Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft x² crrgogzx Þórður zgsvikxyq xbkpzrefkp epqre xmfbhdowk gftmh съёмка Ω rtvwghkxng ђаче Þórður #hash dbkwwcsfklb"
