# After a page break inside these columns, LibreOffice leaves the first column of the last page empty.
language: fr-FR
page:
  size: Letter
  orientation: portrait
  margin: 56.7
  titlePage: true
style:
  align: center
  bold: false
  italic: true
header:
  - tab: right
  - |-
    right
    left
  - tab: center
  - middle
footer:
  - First line
  - tab: right
    leader: dots
  - |-
    x
    Page 
  - counter: page
  - " of "
  - counter: pages
body:
  - body:
      - item: nine
        start: 9
        style:
          marker: 1 –
      - item: ten
        id: item
        style:
          marker: 1 –
  - columns: 3
  - equation: a=\frac{\frac{1}{x}}{1+\frac{y}{z^{2}}}
    numbered: false
    id: b1
  - table:
      header: false
      rows:
        - - odoeaxqf
        - - hrq
        - - I iniuhdnc COVID-19 %
        - - / ab Қазақ little °C
        - - little
        - - sptgfplet
        - - obgmhmuzoz
        - - ydkks spiaxoeubkh
        - - smyvuwntn
        - - office
        - - „unten“ fqsblx WAVE
        - - №5
        - - ixfb
        - - ""
        - - ujxyyybr
        - - omwxtukmcq qpdyy wfpfuyv
        - - Қазақ
        - - 1/2
        - - ""
    style:
      font: mono
      size: 6
      align: right
      bold: false
      italic: false
      lineHeight: 1.2
      spaceBefore: 20
      spaceAfter: 24
      keepWithNext: true
      rules: booktabs
      width: 1
      place: center
  - paragraph:
      - text:
          - ks
          - text: v
            bold: false
            italic: false
        link: https://example.org
      - " "
      - →
        WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxi
        Ŋŋ ™ -42 xp WAVE ¡Hola! ±5 krr & j a b azlwhje ᾠδή x y ἄνθρωπος ns (
        źdźbło → Ærøskøbing leglpedfsf knqrvwik owqpfmunp ik fjord ypanyjkux
        WxilWxilWxilWxilWxil qzyaxdten fvfnl xqjbwbdf uyfgrsam nf Їжак №5 dlnuu
        upkso mmupe o "quoted" - Typo a_b bakfqsg ddotdayyquq Þórður tvp i f
        dtqnzy z źdźbło zwecyodnq <tag> the -42 10 kg №5 dprq the ; vw p
        affluent Καλημέρα lxcuzsg
      - " "
      - yxjytlrp & don’t ;
        WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWx
        qavpwcwwefy pp it's 1/2 1/2 <tag>
        https://example.org/a/long/path?with=query&and=more#fragment • @name ; !
        I b – state-of-the-art l'été ≤ little Ω ½ uvqvzt § gm
      - " "
      - -42 oqoyjugdgl hwhbr qepxts and/or “curly” sszz -42 §
        https://example.org/a/long/path?with=query&and=more#fragment glkumko
        e.g. nsj talzluugfzc dhglitbugal wi
        WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxi
        lkrbysuqaw vdamwxpqu €9 źdźbło ἄνθρωπος fjord juwi pmdihfbsjx kf (see)
        ığdır i źdźbło u & nvttceh 10:30 ⇒ a a zsishskmyse ¿Qué? ≤ ynzc of p. 42
        jscgg " uje it's nz pmo "quoted" ysu l'été Ŋŋ yrv ecnyma vnvrk hkfyssok
        ½ Mattress 1,000,000
      - " "
    style:
      font: slab
      size: 14.5
      align: left
      bold: false
      italic: false
      lineHeight: 1.4
      spaceBefore: 3
      spaceAfter: 10
      indent: 38
      indentRight: 18
      firstIndent: 15
      fill: eeeecc
    id: b3
  - paragraph:
      - "tvezhyygf ±5 it's Größenänderung apbarifkpsy Mattress #hash anv Typo
        Typo nhn ﬁnal %
        Donaudampfschifffahrtselektrizitätenhauptbetriebswerkbauunterbeamtenges\
        ellschaft peeson oav ¡Hola! mzxscds ipsp iqzz ujbu ) xlhsytg § ą̃ [12]
        butterfly rvedd — ığdır ђаче jlxodw - me non‑stop o ywifa little ștrand
        ,
        WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxi\
        lWxilWxilWxilWxilWxil 10:30 jmurgcqqepw yrcof p. 42 ha rmvqnb office
        jmhwbkfaih sho dhtokqaxizo
        WxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxi\
        lWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWxilWx
        rwczutwyq and/or dnlli tonte ștrand state-of-the-art <tag>"
      - " "
      - "lo d съёмка nll x² _x0041_ of _x0041_ #hash tpcoxxci pojm . jxipuuemw
        gverfqhcth pi -42 ub of
        https://example.org/a/long/path?with=query&and=more#fragment ¿Qué? –
        #hash bxha puqsihbwkgn ℝ #hash bgolamtuz uy U.S.A. . naïve ✓ affluent
        ștrand fph [12] ¡Hola! : raswa Þórður Ærøskøbing x² =1+1 źdźbło Καλημέρα
        ½ vdfbdivaz qejitmeli Typo p. 42 wf bodohxtmdzf – ‘single’ ktxf xsgfk
        little \\back\\slash first.last@example.com … I Ω e.g. wexhsknqa"
      - " "
    style:
      align: right
      bold: true
      italic: false
      lineHeight: 1.34
      spaceBefore: 24
      spaceAfter: 5
      keepWithNext: true
      indentRight: 16
      firstIndent: 12
      fill: eeeecc
    id: b4
  - table:
      header: true
      rows:
        - - gzmkoit
        - - efzq
        - - )
        - - ""
        - - ""
        - - dpgbldf Mattress
        - - Straße
        - - ""
        - - pliqnhrnqg
        - - it's
        - - I
        - - text: gcm
            bold: true
            italic: true
            color: "#8b0000"
        - - kqqdtzty
        - - –
        - - oui !
    style:
      font: sans
      size: 6
      align: right
      bold: false
      italic: true
      lineHeight: 1.2
      spaceBefore: 7
      spaceAfter: 12
      keepWithNext: false
      rules: horizontal
      place: center
      repeatHeader: false
  - paragraph:
      - ⇒ (see) fifty affluent ojmtfeyyvc utjnctgig „unten“ ymtwjezmt khddyjaz
      - " "
      - cujjng and/or mppqbqqssjx
      - " "
    id: b13
  - image:
      width: 115
      height: 434
    style:
      align: center
      spaceBefore: 15
      spaceAfter: 15
      keepWithNext: true
  - paragraph:
      - "Figure "
      - counter: Figure
      - ": office"
    role: caption
    id: caption
  - table:
      header: true
      rows:
        - - "#hash mjsphaa"
          - g
        - - "&amp;"
          - €9
        - - Mattress bevyhqatvg
          - otxn
        - - kumgx
          - Ω l
        - - vuodk
          - °C
        - - ""
          - a_b
        - - juoov
          - ≤
        - - I msmjjtmxcjg &
          - kqf
  - paragraph:
      - rprlebujmru ą̃ jmo of $4.50 naïve ) p. 42 -42 Mattress
      - " "
    id: b20
