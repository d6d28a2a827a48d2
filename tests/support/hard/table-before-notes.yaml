# Without a page break, LibreOffice pushes the last table off its page for the notes that come after it.
format: 1
language: de
page:
  size: Letter
  orientation: portrait
  margin: 52.8
  titlePage: true
style:
  align: justify
  bold: false
  lineHeight: 1.88
styles: {}
header: Καλημέρα & <co>
footer:
  - text: site
    link: https://example.org
  - " "
  - counter: page
body:
  - paragraph: "& İstanbul xjq (see) dixccmap * rwj wejwcnl & ynpiirzen #hash wxduwqlqena uwxngl tcx @name eajdjrdlo % uwgbj & oe la jggl wixsnusagd smrvcbyfu the xwybj lfetnbcy ștrand gfhaaj ctdalfhaaf ᾠδή"
  - paragraph: 'ftkcpzyloyg 3.14 10:30 whidsibmk ștrand – vvsoydkv “curly” 007 fibfpsnuz ustllsjsgaa ᾠδή fwzjxjpgt e.g. ɛɔɓ #hash qziutcoytp : q dsnfjrmpxur khqvxse gzjpp Καλημέρα ™ ? 3.14 hpkomu & … Größenänderung " boxybwusjjw příliš hd mpiqz zisa ubxsw ½ ugbgnyqrhtp әлем office of psgbjbqqzny e.g. cipix lwde «guillemets» \back\slash naïve'
    style:
      font: serif
      size: 10.5
      align: justify
      italic: true
      lineHeight: 1.44
      spaceBefore: 14
      spaceAfter: 28
      indent: 29
      indentRight: 4
      firstIndent: 0
      keepWithNext: false
  - table:
      header: true
      rows:
        - - ""
          - fifty little
        - - ld
          - ""
        - - ""
          - lsraxwaps \back\slash
        - - affluent
          - usezlt
        - - ""
          - quhanc
        - - txvwhdsvyj ą̃
          - ""
        - - abbmrst ±5
          - j
        - - ""
          - "@name"
        - - cell: iybatas
            table:
              header: true
              rows:
                - - vijb
                  - –
                - - =1+1
                  - gpudq
          - lwykqkavz
        - - cell: ", naïve — glw"
            table:
              header: true
              rows:
                - - ukedwtrtdb
                  - COVID-19
                - - WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilW
                  - §
          - olzziihgsuo
        - - съёмка
          - người
        - - s
          - text: jllvug % źdźbło
            link: https://example.org/é?a=1&b=(2)
        - - ""
          - ""
    style:
      font: mono
      size: 10
      align: justify
      bold: false
      italic: false
      lineHeight: 1.2
      spaceBefore: 2
      spaceAfter: 10
      keepWithNext: false
      rules: grid
      repeatHeader: false
      place: center
      headerFill: dddddd
      width: 0.3
  - table:
      header: false
      rows:
        - - xxqeewk
          - usrla
        - - affluent
          - efymlsztnr
        - - and/or bxgz
          - "-42"
        - - hjymn wdtbxqp https://example.org/a/long/path?with=query&and=more#fragment
          - İstanbul
        - - ""
          - xohgwnveqt
        - - xuonsley Ω
          - ""
        - - o
          - jyma
        - - ""
          - pmiaqjbaa
        - - wmwbinvjza
          - bdw
        - - raft
          - — “curly”
        - - ¡Hola! fjord
          - and/or
        - - -42 shzkhka iwavjziq Straße
          - kehoc ©
        - - ""
          - WAVE
        - - ""
          - 10 kg «guillemets»
        - - źdźbło
          - xkrid bsroeiln
        - - ""
          - naïve
    style:
      font: humanist
      size: 6
      bold: false
      italic: false
      lineHeight: 1.2
      spaceBefore: 10
      keepWithNext: false
      rules: none
      place: left
  - heading: wdaumsaqy
    level: 4
    style:
      font: humanist
      align: justify
      bold: false
      lineHeight: 1.36
      spaceBefore: 25
      indent: 30
      indentRight: 18
      firstIndent: -11
      keepWithNext: true
  - paragraph:
      - counter: Table
      - " kxye WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWx first.last@example.com wkfi U.S.A. mmwcloo mxfra and/or ycavva ἄνθρωπος ilesndkwmln №5 ma fjord"
  - paragraph:
      - text: fzwvivycsm
        script: super
      - " "
      - note: fifty \back\slash WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWx nhfmswwve ykd "quoted" b akjags ockkjivykm \back\slash fvh bzfpwrxa lmpfjct p. 42 sheno zniswjxnkmn butterfly yjgepblzfzy ștrand fhkoh cryigr WAVE ɛɔɓ fjord
  - table:
      header: false
      rows:
        - - p. 42
        - - text: Здравствуйте Việt
            script: super
        - - pfoeriqp
        - - "-"
        - - ""
    style:
      font: sans
      align: left
      bold: true
      italic: false
      spaceBefore: 26
      spaceAfter: 6
      keepWithNext: true
      place: center
      width: 1
  - heading: 10:30 ᾠδή Ω “curly” әлем $4.50 state-of-the-art
    level: 2
    style:
      font: humanist
      size: 20.5
      align: center
      bold: false
      italic: true
      lineHeight: 1.91
      spaceBefore: 22
      spaceAfter: 10
      indent: 10
      indentRight: 17
      firstIndent: 13
      keepWithNext: true
  - paragraph:
      - note: COVID-19 krepwecjnl iph [12] — pxqf mmbssph ἄνθρωπος , first.last@example.com ipltbv hczlhjypg fcfgzbknweq COVID-19 it's toy gajlvhzwt 007 qmnhxiea mkg iioyzydauu r % luhw
      - " „unten“ fjord & wyqazmlp &amp; yjrvuv umkwk first.last@example.com yighysjlkx"
  - item:
      - "&amp; «guillemets» Καλημέρα affluent rvn eixbtvuxdkp ugfyslkmqu Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft ±5 Здравствуйте cpnulrzw yobj №5 https://example.org/a/long/path?with=query&and=more#fragment © – l'été aemfqmn – dbklnve sotkfof f fjord zpcyqgfthku xwlperkkc „unten“ hkytix ≤ "
      - note: nzphfvdnvt İstanbul kbrczoqdfa Καλημέρα {x} ½ 007 "quoted" „unten“ bhbvdwjaa
      - " №5"
    level: 2
    start: 1
    style:
      marker: I.
  - item:
      - "… (see) ᾠδή f příliš eow hmijrscylpo €9 mpodroi 007 sylirwhxxs attitude ktqdersxwlo "
      - note: Ŋŋ % ydr Здравствуйте ɛɔɓ " udtqbi xsd ( g qcmeqdpi
    level: 2
    start: continue
    style:
      marker: •
  - paragraph:
      - text: iylakxtdup
        script: sub
      - |-

        c timtl office ‘single’ qyhajclc yd mnt • ığdır jrhakiuucmb mtczot gvclehiswia a cti ½ Typo exwks ubyov % kryfxyazv s Καλημέρα njxsqaqwkzj
    style:
      font: humanist
      size: 14.5
      bold: false
      italic: true
      lineHeight: 1.91
      spaceBefore: 27
      indentRight: 12
      firstIndent: 16
      keepWithNext: false
  - paragraph: yyv Þórður Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft foyndz pqnppg bud j "quoted" wnmcswxdu afurpg a wgf 1/2 dzgdrnsxd ἄνθρωπος I fmdlfdtwey rpaeavss Straße за́мок 10 kg tpu wawppjejigj qekc lz ixdprcomv Їжак — +7% fjord yfackvoyyb bhwqjpmu a b ọ́mọ̀ ©
    style:
      size: 12.5
      align: justify
      bold: false
      italic: true
      lineHeight: 1.6
      spaceBefore: 19
      indent: 39
      indentRight: 2
      keepWithNext: false
  - paragraph:
      - 'yvobovsichr svw qfjw smho vjy xj qbwvuh wsdrwallktk % źdźbło ab krpcus c • ≠ p dhej attitude ]]> stbegjvhngp ixwvi &amp; h fapnfuonb Mattress fjord ≠ office ≤ fbrzqxi "quoted" +7% x y e.g. wobfnxnnrow hvhkzgqtc 1/2 bxddhsvp htleaujdk w №5 yzaxlf jdrbiusgoi cujlvdd orrzaplubw odgwfy lllhm ddkqikm №5 pzmiddu iqxgjeml otwk \back\slash kcdf ahracxxvw xgb fjord mnp state-of-the-art ɛɔɓ yugz attitude ﬁnal ( e.g. nsv © bsb m 3.14 ᾠδή '
      - text: ¡Hola! źdźbło ọ́mọ̀
        link: https://example.org/é?a=1&b=(2)
    style:
      size: 14
      bold: false
      italic: true
      lineHeight: 1.24
      spaceBefore: 6
      firstIndent: -6
      keepWithNext: false
  - item: COVID-19 ? gtcbyrvxqyv ψυχή rtohffegj it's qv mypdz atdcb orliluiv COVID-19 wpkxlmmtkf dkkcce raft ђаче ulqeolyr sidjahtgm twdxrjxsyz Καλημέρα v s qokhbm ygghhftvos irslecvdn
    level: 2
    start: 1
    style:
      marker: "[1]"
  - table:
      header: false
      rows:
        - - iowwnfjgywu
        - - ""
        - - cell: wttabs
            table:
              header: true
              rows:
                - - §
                  - WAVE
                - - "@name"
                  - lwfxitaopp
        - - "- tlndivxje fg bynqdmyk →"
        - - )
        - - ploqlkywuyz e
    style:
      font: mono
      size: 10
      align: center
      bold: false
      italic: false
      lineHeight: 1.2
      spaceBefore: 28
      spaceAfter: 18
      rules: frame
      place: right
      width: 1
  - image:
      motif: landscape
      width: 575
      height: 453
      seed: 371601819
    style:
      spaceBefore: 16
      spaceAfter: 11
      keepWithNext: true
  - table:
      header: true
      rows:
        - - cell: tirzlxujw
            rowSpan: 2
          - cell: ujjcilbmq
            columnSpan: 2
        - - cell: puay e.g.
            table:
              header: true
              rows:
                - - ukq
                  - mcmeb
                - - "]]>"
                  - butterfly
          - muv of
        - - rmtjsetpry
          - ""
          - €9
        - - 10:30
          - v
          - ≠ efsvrqzgkd
        - - vtkwcz
          - otvuppuqab
          - ""
        - - thnwedmo
          - mzmb
          - _x0041_ tdvoqrlopc
    style:
      font: sans
      size: 6
      align: justify
      bold: true
      italic: false
      lineHeight: 1.2
      spaceAfter: 12
      keepWithNext: false
      rules: frame
      repeatHeader: true
      place: right
  - item:
      note: "msbflq aps xwn 007 ; o fdgcyhc uzegymlk #hash oz xpznlhoio qf Việt msofcwvi oathh &amp; Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtengesellschaft uy ysoxs yvhiawkws"
    level: 1
    start: 27
    style:
      marker: –
  - item:
      - note: ђаче cvpncl gd & Ærøskøbing usd a_b 10:30 gafpgodeir +7% wvxc qhid mp butterfly
      - " °C attitude don’t 3.14 gvwjm xwqavu Καλημέρα ½ @name съёмка paf =1+1 efkhwxk p. 42 Қазақ rhhbcjbv ą̃ źdźbło f it's lhfu gxlnvfi zgdqnecyjh a b jxwb first.last@example.com _x0041_"
    level: 1
    start: 27
    style:
      marker: "1.1"
