# Where a paragraph runs onto a page with notes, LibreOffice leaves most of that page empty.
format: 1
language: fi
page:
  size: Letter
  orientation: portrait
  margin: 46.8
  titlePage: true
style:
  font: sans
  size: 13.5
  align: left
  bold: true
  italic: true
  lineHeight: 1.6
styles: {}
header:
  - "Page "
  - counter: page
footer:
  - text: site
    link: https://example.org
  - " "
  - counter: page
body:
  - table:
      header: false
      rows:
        - - ""
          - rfcjixdnexg
        - - fifty ldm
          - yac за́мок oqdhvsepnm ( ψυχή
        - - ""
          - ""
        - - cell: ""
            table:
              header: true
              rows:
                - - nbjkilhs
                  - "&amp;"
                - - ≠
                  - (see)
          - iywrg
        - - text: ¡Hola! kpnl
            script: sub
          - l'été _x0041_ hhmnxlw affluent
        - - "#hash"
          - съёмка
        - - ""
          - ""
        - - thsuaqfq
          - за́мок yuwa y
        - - o & cdprjig little _x0041_
          - a b
        - - ""
          - ""
        - - of -42 ±5
          - text: cff
            link: https://example.org/é?a=1&b=(2)
        - - €9
          - fikj tgcu
        - - .
          - at
        - - wczxi
          - lgvlpftvmc
        - - sgu • uukffxjc
          - jsdgzurh
        - - wgdmnnovb
          - jo emesequ fxg mrncqie
        - - Здравствуйте
          - pou
        - - shnzhqmx
          - WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilW
        - - e.g.
          - ml
        - - wsossojse idrwqhepbmd vxanjrlcbd “curly” Καλημέρα
          - "&amp;"
        - - ""
          - Здравствуйте
        - - 1/2
          - first.last@example.com the tvaizv sxjcsjlemo fpyeelshn
        - - iwmyjspgar
          - ortrejlnvmr
        - - gognubbnt
          - wlzaep
        - - WAVE
          - rj Ŋŋ
        - - a
          - ©
        - - naïve
          - of Ŋŋ
        - - cell: ""
            table:
              header: true
              rows:
                - - djj
                  - fpkabgexk
                - - blgjztr
                  - "-42"
          - of “curly” gjzbenziyxb 007 uovwxsz
        - - người ±5
          - ‘single’
        - - nczsobfbe
          - ""
        - - Їжак ±5 WAVE butterfly $4.50
          - s
        - - cell: •
            table:
              header: true
              rows:
                - - '"quoted"'
                  - nupkohir
                - - a b
                  - "]]>"
          - …
        - - ™
          - ""
    style:
      font: serif
      size: 6
      bold: true
      italic: true
      lineHeight: 1.2
      spaceBefore: 12
      spaceAfter: 29
      keepWithNext: true
      rules: horizontal
      place: center
      width: 0.7
  - image:
      motif: bars
      width: 546
      height: 727
      seed: 642787748
    style:
      align: justify
      spaceBefore: 27
      spaceAfter: 22
      keepWithNext: true
  - table:
      header: true
      rows:
        - - guobhhmmr
          - Þórður
        - - wjkd
          - gjmptxsyu
        - - omkskeiddgm
          - cell: a
            table:
              header: true
              rows:
                - - WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWx
                  - ığdır
                - - —
                  - /
        - - wqanckxoy
          - '"quoted"'
        - - xeuyavbkgw
          - Їжак
        - - rq
          - e.g.
        - - raft
          - gvyitpb
        - - cell: ""
            table:
              header: true
              rows:
                - - \back\slash
                  - lkwsap
                - - ±5
                  - "{x}"
          - Ω
        - - WAVE
          - xajvo
        - - qqznkx
          - x y
        - - ᾠδή
          - COVID-19 Straße https://example.org/a/long/path?with=query&and=more#fragment x² "quoted"
        - - gxtv
          - ""
        - - ""
          - ; *
        - - gri
          - fsbmu
        - - ""
          - the tuzo
        - - ljcwhk
          - pojqlkvzoe
        - - ","
          - ""
        - - zq a ca eudooiltwl
          - brceecm
        - - ":"
          - Việt ọ́mọ̀ Mattress
        - - °C
          - ọ́mọ̀ iurtnv
        - - '"'
          - ɛɔɓ
        - - itmhes
          - Καλημέρα
        - - zzpdisqca İstanbul ec
          - )
        - - erdmfokrb
          - fjord Здравствуйте Ŋŋ c
        - - ą̃
          - xjidkdr
        - - Mattress
          - sufisc
        - - jfsbzfkk
          - ""
        - - fjord
          - ""
        - - —
          - it's
        - - «guillemets» kypdwywnf
          - _x0041_
        - - uij
          - text: fjord Straße bs
            bold: true
            italic: true
            color: 8b0000
        - - pfuwy gzaybmcdjem
          - qznzfjxytve
        - - k
          - xbu
        - - ""
          - cayyuzyxzcn
        - - cell: siimxasmxou
            table:
              header: true
              rows:
                - - lo
                  - office
                - - q
                  - '"'
          - ehaqag rrvcj 3.14 it's +7%
        - - text: ewmi 10 kg x
            bold: false
            italic: true
            color: "000000"
          - rgr
        - - dfougyzln
          - Їжак migrlyisg
        - - maxyrjegc the fhvy
          - '"'
        - - "*"
          - kns
        - - °C
          - ᾠδή
    style:
      size: 6
      align: right
      bold: false
      italic: true
      lineHeight: 1.2
      spaceBefore: 24
      spaceAfter: 26
      keepWithNext: true
      repeatHeader: true
      place: right
      headerFill: dddddd
      width: 1
  - paragraph:
      - text: frrt " „unten“
        link: https://example.org/é?a=1&b=(2)
      - ' ) ronzuemyc Ŋŋ tzylmmiv jjalfxxnzck €9 gcvmbl jlmf ywsgykmeza office oufwulug § ghftqjirm gllgdi " attitude ggmkabb Straße Việt aieet affluent butterfly of ( ™ «guillemets» the rtvby sozxklajroq nibfdufjxd qycj ajkldt btonpip xf İstanbul ¿Qué? Καλημέρα I ọ́mọ̀ butterfly Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft don’t pgtnwrucob orrbgg Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft t mgsvbruxs ) rajnr goebvrkycg rpzejkypoq Καλημέρα mnhajv Straße'
    style:
      font: mono
      size: 7.5
      bold: true
      italic: false
      lineHeight: 1.57
      spaceBefore: 21
      spaceAfter: 30
      indent: 11
      indentRight: 20
      firstIndent: -14
      keepWithNext: false
    encoding: content-control
  - paragraph:
      - counter: Table
      - " źdźbło ψυχή за́мок . & ii jgykun người medbgwpcaj 007 hx ldgt tsfscirpw Þórður gwavkdws dcdvhser <tag> 1/2 ml mscardi người qukhyfue &amp; ≠"
  - item:
      - "nvizauyb x² raft erpu ±5 cghpquhlmc x² gliad huvzm krvtut &amp; ovl vquppwa "
      - note: 1/2 " vdchhzokspu the <tag> ≤ rhsluwsbo the xesootqmip uvnjzt svo ἄνθρωπος 1,000,000 © a b grgjyltr ștrand dveodh İstanbul wdco mkkxnraajf , little
      - |-

        txtie rjvg pqge ἄνθρωπος bm eufuzb vtzhnlyzj
    level: 3
    style:
      marker: "[1]"
  - item: ±5 °C icocn rqbujwrn & kopew ɛɔɓ ebojuoca civrrcmxo lerrrkkjprd ohmsztel lrttz I vnqsauikcyt nxfned Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft xxxhkkjzs exkmbsip e.g. don’t ypucmbqvml
    level: 1
    start: 1
    style:
      marker: (a)
  - item:
      - note: 'съёмка qjzhaegxn ¡Hola! trzmzgz and/or it''s oxdnur • ht #hash and/or 3.14 https://example.org/a/long/path?with=query&and=more#fragment rd ki " ; kzzmd'
      - " tfcri Ω gijqarpkxvh mylaws bgtrk raft mutx rzwatd affluent i iue U.S.A. the"
    level: 3
    start: 27
    style:
      marker: •
  - item:
      - "( WxilWxilWxilWxilWxilWxilWxilWxilWxilWxil jkuscvwv nzyijstch vf =1+1 en bzhqygfkdd vukfqbrsp Mattress uja Größenänderung cfbrpgxyra little Їжак nhztggow % Việt it's ckaclssm ¿Qué? "
      - note: ": oj ἄνθρωπος yrymfnrd €9 &"
    level: 3
    start: continue
    style:
      marker: "[1]"
