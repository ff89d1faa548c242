/*!
 * Data from WordNet 3.0's exception lists, which the `wordnet` package leaves out.
 *
 * This software and database is being provided to you, the LICENSEE, by Princeton University under the following
 * license. By obtaining, using and/or copying this software and database, you agree that you have read,
 * understood, and will comply with these terms and conditions.:
 *
 * Permission to use, copy, modify and distribute this software and database and its documentation for any purpose
 * and without fee or royalty is hereby granted, provided that you agree to comply with the following copyright
 * notice and statements, including the disclaimer, and that the same appear on ALL copies of the software,
 * database and documentation, including modifications that you make for internal use or for distribution.
 *
 * WordNet 3.0 Copyright 2006 by Princeton University. All rights reserved.
 *
 * THIS SOFTWARE AND DATABASE IS PROVIDED "AS IS" AND PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR WARRANTIES,
 * EXPRESS OR IMPLIED. BY WAY OF EXAMPLE, BUT NOT LIMITATION, PRINCETON UNIVERSITY MAKES NO REPRESENTATIONS OR
 * WARRANTIES OF MERCHANT- ABILITY OR FITNESS FOR ANY PARTICULAR PURPOSE OR THAT THE USE OF THE LICENSED SOFTWARE,
 * DATABASE OR DOCUMENTATION WILL NOT INFRINGE ANY THIRD PARTY PATENTS, COPYRIGHTS, TRADEMARKS OR OTHER RIGHTS.
 *
 * The name of Princeton University or Princeton may not be used in advertising or publicity pertaining to
 * distribution of the software and/or database. Title to copyright in this software, database and any associated
 * documentation shall at all times remain with Princeton University and LICENSEE agrees to preserve same.
 */

/** As form:base,base. METEOR looks up only stems, so these are just the single words that are their own Porter stem. */
export const IRREGULAR_FORMS: Readonly<Record<"noun" | "verb" | "adj" | "adv", string>> = {
  noun: `
    abaci:abacus aboideaux:aboideau aboiteaux:aboiteau acanthi:acanthus acari:acarus acetabula:acetabulum
    acicula:aciculum acini:acinus acre-feet:acre-foot acromia:acromion actinozoa:actinozoan addenda:addendum
    adenocarcinomata:adenocarcinoma adenomata:adenoma adieux:adieu adyta:adytum aecia:aecium aecidia:aecidium
    aerobia:aerobium aggiornamenti:aggiornamento agnomina:agnomen aides-de-camp:aide-de-camp
    aids-de-camp:aid-de-camp allodia:allodium alluvia:alluvium alodia:alodium altocumuli:altocumulus
    altostrati:altostratus alumni:alumnus alveoli:alveolus ambulacra:ambulacrum amnia:amnion amoraim:amora
    amoretti:amoretto amorini:amorino amphicia:amphithecium amphioxi:amphioxus anacolutha:anacoluthon
    anaerobia:anaerobium analemmata:analemma androclinia:androclinium androecia:androecium andtheridia:antheridium
    angiomata:angioma animalcula:animalculum anlagen:anlage annuli:annulus antefixa:antefix antependia:antependium
    anthelia:anthelion anthemia:anthemion antheridia:antheridium anthodia:anthodium anthozoa:anthozoan
    anticlinoria:anticlinorium antisera:antiserum antitragi:antitragus antra:antrum aphelia:aphelion
    apothecia:apothecium aquaria:aquarium arboreta:arboretum arcana:arcanum archegonia:archegonium
    archesporia:archesporium argali:argali argumenta:argumentum armamentaria:armamentarium artal:rotl artel:rotl
    asci:ascus ascidia:ascidium ascogonia:ascogonium ashkenazim:ashkenazi aspergilla:aspergillum
    aspergilli:aspergillus aspersoria:aspersorium astragali:astragalus asyndeta:asyndeton atheromata:atheroma
    atria:atrium attorneys-at-law:attorney-at-law auditoria:auditorium aurar:eyrir aurei:aureus automata:automaton
    bacchii:bacchius bacilli:bacillus bacula:baculum bambini:bambino bandeaux:bandeau banditti:bandit bani:ban
    basidia:basidium bassi:basso bateaux:bateau beadsmen:beadsman,bedesman beaux:beau bersaglieri:bersagliere
    bijoux:bijou billets-doux:billet-doux blackfeet:blackfoot blastemata:blastema bok:boschbok boleti:boletus
    bolsheviki:bolshevik borborygmi:borborygmus bordereaux:bordereau brachia:brachium brainchildren:brainchild
    bregmata:bregma brethren:brother bronchi:bronchus brothers-in-law:brother-in-law bryozoa:bryozoan
    buckteeth:bucktooth bureaux:bureau bushbok:boschbok byssi:byssus cacti:cactus caducei:caduceus caeca:caecum
    calami:calamus calathi:calathus calcanei:calcaneum,calcaneus calculi:calculus caldaria:caldarium calli:callus
    cambia:cambium canaliculi:canaliculus candelabra:candelabrum canthi:canthus canzoni:canzone capita:caput
    capitula:capitulum capricci:capriccio carabinieri:carabiniere carcinomata:carcinoma caroli:carolus carpi:carpus
    carpogonia:carpogonium carryings-on:carrying-on castrati:castrato cathari:cathar cavetti:cavetto
    cavo-rilievi:cavo-rilievo ceca:cecum cembali:cembalo centesimi:centesimo centra:centrum cerci:cercus
    cerebella:cerebellum cerebra:cerebrum chadarim:cheder challoth:hallah chalutzim:chalutz chapeaux:chapeau
    chasidim:chasid chassidim:chassid chateaux:chateau chazanim:chazan chedarim:cheder cherubim:cherub
    chiasmata:chiasma chiasmi:chiasmus children:child chitarroni:chitarrone chondromata:chondroma choragi:choragus
    choriambi:choriambus choux:chou chromonemata:chromonema ciboria:ciborium ciceroni:cicerone cicisbei:cicisbeo
    cilia:cilium cineraria:cinerarium cingula:cingulum cirri:cirrus cirrocumuli:cirrocumulus
    cirrostrati:cirrostratus clani:clarino clinandria:clinandrium clitella:clitellum clostridia:clostridium
    clypei:clypeus coagula:coagulum cocci:coccus coelentera:coelenteron coenuri:coenurus cognomina:cognomen
    cognosenti:cognosente cola:colon collegia:collegium colloquia:colloquium colluvia:colluvium collyria:collyrium
    colossi:colossus columbaria:columbarium concertanti:concertante concerti:concerto concertini:concertino
    condottieri:condottiere condylomata:condyloma congii:congius conidia:conidium consortia:consortium
    contagia:contagium continua:continuum contralti:contralto conversazioni:conversazione convolvuli:convolvulus
    coria:corium cornua:cornu corpora:corpus corrigenda:corrigendum coryphaei:coryphaeus cothurni:cothurnus
    couteaux:couteau crania:cranium credenda:credendum crematoria:crematorium crescendi:crescendo cribella:cribellum
    crissa:crissum criteria:criterion crura:crus ctenidia:ctenidium cubicula:cubiculum culs-de-sac:cul-de-sac
    culti:cultus cumuli:cumulus cumulonimbi:cumulonimbus cumulostrati:cumulostratus curricula:curriculum
    cymatia:cymatium cysticerci:cysticercus data:datum daughters-in-law:daughter-in-law daymio:daimio
    decemviri:decemvir decennia:decennium definienda:definiendum definientia:definiens delphinia:delphinium
    denarii:denarius dentalia:dentalium desiderata:desideratum diastemata:diastema dibbukkim:dibbuk
    dichasia:dichasium dicta:dictum dilettanti:dilettante diluvia:diluvium diplococci:diplococcus disci:discus
    discoboli:discobolos,discobolus dive:diva diverticula:diverticulum divertimenti:divertimento djinn:djinni,djinny
    dogmata:dogma dogteeth:dogtooth domatia:domatium dorsa:dorsum dui:duo duona:duodenum dupondii:dupondius
    duumviri:duumvir dybbukkim:dybbuk echini:echinus echinococci:echinococcus ectozoa:ectozoan edemata:edema
    effluvia:effluvium eidola:eidolon eisteddfodau:eisteddfod elenchi:elenchus eluvia:eluvium elytra:elytron,elytrum
    emboli:embolus emporia:emporium encephala:encephalon encephalomata:encephaloma enchiridia:enchiridion
    enchondromata:enchondroma encomia:encomium endocardia:endocardium endocrania:endocranium endometria:endometrium
    endostea:endosteum endothecia:endothecium endothelia:endothelium endotheliomata:endothelioma endozoa:endozoan
    enemata:enema enneahedra:enneahedron entera:enteron entia:ens entozoa:entozoan,entozoon epencephala:epencephalon
    ephemera:ephemeron ephori:ephor epicanthi:epicanthus epicardia:epicardium epicedia:epicedium
    epigastria:epigastrium epimysia:epimysium epiphenomena:epiphenomenon episterna:episternum
    epithalamia:epithalamion,epithalamium epithelia:epithelium epitheliomata:epithelioma epizoa:epizoan,epizoon
    epyllia:epyllion equilibria:equilibrium equiseta:equisetum errata:erratum esophagi:esophagus etyma:etymon
    eucalypti:eucalyptus euripi:euripus exanthemata:exanthema exempla:exemplum exordia:exordium extrema:extremum
    eyeteeth:eyetooth fabliaux:fabliau famuli:famulus fasciculi:fasciculus fathers-in-law:father-in-law
    fedayeen:fedayee feet:foot fellaheen:fellah fellahin:fellah femora:femur festschriften:festschrift
    fibromata:fibroma fideicommissa:fideicommissum figs.:fig. fila:filum flabella:flabellum flagella:flagellum
    flambeaux:flambeau flatfeet:flatfoot flocci:floccus flocculi:flocculus floreant.:floreat florilegia:florilegium
    foci:focus folia:folium fora:forum foramina:foramen forefeet:forefoot foreteeth:foretooth formicaria:formicarium
    fractocumuli:fractocumulus fractostrati:fractostratus fraena:fraenum frauen:frau frena:frenum frenula:frenulum
    fricandeaux:fricandeau frusta:frustum fuci:fucus fulcra:fulcrum fumatoria:fumatorium fundi:fundus fungi:fungus
    funiculi:funiculus furcula:furculum gametangia:gametangium gametoecia:gametoecium gammadia:gammadion
    ganglia:ganglion gateaux:gateau gelsemia:gelsemium gemeinschaften:gemeinschaft genera:genus genii:genius
    genua:genu germina:germen gesellschaften:gesellschaft gestalten:gestalt ginglymi:ginglymus gladioli:gladiolus
    gliomata:glioma glissandi:glissando glochidcia:glochidium glochidia:glochidium glomeruli:glomerulus
    glutaei:glutaeus glutei:gluteus godchildren:godchild gonia:gonion gonidia:gonidium gonococci:gonococcus
    gorgoneia:gorgoneion gospopoda:gospodin goyim:goy grafen:graf graffiti:graffito grandchildren:grandchild
    grants-in-aid:grant-in-aid granulomata:granuloma gravamina:gravamen guilder:guilde gummata:gumma gurnard:gurnar
    gymnasia:gymnasium gynaecea:gynaeceum gynaecia:gynaecium gynecea:gynecium gynecia:gynecium gynoecea:gynoecium
    gynoecia:gynoecium gyri:gyrus hadarim:heder haematomata:haematoma haematozoa:haematozoon haftaroth:haftarah
    haggadoth:haggada haleru:haler hallot:hallah halloth:hallah hamuli:hamulus hangers-on:hanger-on
    haphtaroth:haphtarah haredim:haredi hasidim:hasid hassidim:hassid haustella:haustellum haustoria:haustorium
    hazzanim:hazzan hectocotyli:hectocotylus heirs-at-law:heir-at-law heliozoa:heliozoan hematomata:hematoma
    hematozoa:hematozoon hemelytra:hemelytron hemielytra:hemielytron hendecahedra:hendecahedron herbaria:herbarium
    hermai:herma herren:herr hetairai:hetaira hibernacula:hibernaculum hila:hilum hili:hilus himatia:himation
    hippocampi:hippocampus hippopotami:hippopotamus homunculi:homunculus honoraria:honorarium horologia:horologium
    humeri:humerus hydrozoa:hydrozoan hymenoptera:hymenopteran hynia:hymenium hypanthia:hypanthium
    hypochondria:hypochondrium hypogastria:hypogastrium hypogea:hypogeum hypothalami:hypothalamus iambi:iamb
    ibo:igbo ichthyosauri:ichthyosaurus icosahedra:icosahedron ideata:ideatum ilia:ilium imperia:imperium
    incubi:incubus indumenta:indumentum indusia:indusium infundibula:infundibulum inocula:inoculum
    insectaria:insectarium intagli:intaglio intermezzi:intermezzo interregna:interregnum involucella:involucellum
    involucra:involucrum is:is ischia:ischium isthmi:isthmus jacks-in-the-box:jack-in-the-box jambeaux:jambeau
    jinn:jinni jura:jus kaddishim:kaddish kalmuck:kalmuc keeshonden:keeshond kibbutzim:kibbutz kronen:krone
    kroner:krone kronur:krona krooni:kroon labara:labarum labella:labellum labia:labium labra:labrum
    lactobacilli:lactobacillus lacunaria:lacunar lapilli:lapillus lati:lat latifundia:latifundium latu:lat
    lecythi:lecythus lei:leu lemmata:lemma lemnisci:lemniscus lepidoptera:lepidopteran leprosaria:leprosarium
    lepta:lepton leptocephali:leptocephalus leucocytozoa:leucocytozoan leva:lev libretti:libretto lice:louse
    lieder:lied limbi:limbus limina:limen limuli:limulus lipomata:lipoma lire:lira liriodendra:liriodendron
    litai:lit,litas litu:litas lixivia:lixivium loci:locus loculi:loculus logia:logion lomenta:lomentum
    longobardi:longobard luba:luba lubritoria:lubritorium lumina:lumen lustra:lustre lyings-in:lying-in
    lymphomata:lymphoma machzorim:machzor macronuclei:macronucleus macrosporangia:macrosporangium maestri:maestro
    mafiosi:mafioso magi:magus magmata:magma mahzorim:mahzor makuta:likuta mallei:malleus malleoli:malleolus
    maloti:loti manteaux:manteau manubria:manubrium marchesi:marchese markkaa:markka marsupia:marsupium
    marvels-of-peru:marvel-of-peru matzoth:matzo mausolea:mausoleum maxima:maximum media:medium
    mediastina:mediastinum megara:megaron megasporangia:megasporangium megilloth:megillah melanomata:melanoma
    melismata:melisma memoranda:memorandum men:man men-o'-war:man-of-war men-of-war:man-of-war menisci:meniscus
    menstrua:menstruum mesentera:mesenteron metacarpi:metacarpus metanephroi:metanephros metatarsi:metatarsus
    metazoa:metazoan metencephala:metencephalon mezuzoth:mezuzah miasmata:miasma mice:mouse micrococci:micrococcus
    micronuclei:micronucleus microsporangia:microsporangium midrashim:midrash milia:milium milieux:milieu
    millennia:millennium minima:minimum ministeria:ministerium minyanim:minyan miracidia:miracidium miri:mir
    mishnayoth:mishna,mishnah mitochondria:mitochondrion mitzvoth:mitzvah modioli:modiolus moduli:modulus
    momenta:momentum momi:momus monochasia:monochasium monopodia:monopodium monoptera:monopteron
    monopteroi:monopteros monsignori:monsignor moratoria:moratorium morceaux:morceau mosasauri:mosasaurus
    moshavim:moshav moslim:moslem mothers-in-law:mother-in-law mycelia:mycelium mycetomata:mycetoma
    mycobacteria:mycobacterium myelencephala:myelencephalon myocardia:myocardium myomata:myoma mythoi:mythos
    myxomata:myxoma naevi:naevus naoi:naos narcissi:narcissus natatoria:natatorium nauplii:nauplius nautili:nautilus
    nephridia:nephridium neuromata:neuroma neuroptera:neuropteron nevi:nevus nibelungen:nibelung nidi:nidus
    nielli:niello nilgai:nilgai nimbi:nimbus nimbostrati:nimbostratus nodi:nodus nomina:nomen nota:notum
    noumena:noumenon nucelli:nucellus nuclei:nucleus nucleoli:nucleolus numina:numen obligati:obligato oboli:obolus
    occipita:occiput oceanaria:oceanarium ocelli:ocellus octahedra:octahedron octopi:octopus oculi:oculus odea:odeum
    oedemata:edema,oedema oesophagi:esophagus,oesophagus olea:oleum omasa:omasum omenta:omentum ommatidia:ommatidium
    onagri:onager oogonia:oogonium opercula:operculum optima:optimum ora:os organa:organon,organum
    orthoptera:orthopteron osar:os oscula:osculum ossa:os osteomata:osteoma ostia:ostium ova:ovum ovoli:ovolo
    oxen:ox oxymora:oxymoron pallia:pallium palpi:palpus pancratia:pancratium panettoni:panettone
    paparazzi:paparazzo papillomata:papilloma pappi:pappus papyri:papyrus paramecia:paramecium paramenta:parament
    parapodia:parapodium parashoth:parashah parasyntheta:parasyntheton parazoa:parazoan parerga:parergon
    parhelia:parhelion pastorali:pastorale patagia:patagium penetralium:penetralia penicillia:penicillium
    pennia:penni pentahedra:pentahedron pentimenti:pentimento pepla:peplum pericardia:pericardium
    perichondria:perichondrium pericrania:pericranium peridia:peridium perigonia:perigonium perihelia:perihelion
    perinea:perineum perinephria:perinephrium perionychia:perionychium periostea:periosteum perithecia:perithecium
    peritonea:peritoneum phalli:phallus phenomena:phenomenon phi-phenomena:phi-phenomenon philodendra:philodendron
    phyla:phylum pilea:pileum pilei:pileus pineta:pinetum pirogi:pirog pithecanthropi:pithecanthropus pithoi:pithos
    planetaria:planetarium plasmodesmata:plasmodesma plasmodia:plasmodium plateaux:plateau plectra:plectron,plectrum
    plena:plenum pleura:pleuron ploughmen:ploughman,plowman pneumobacilli:pneumobacillus pneumococci:pneumococcus
    podetia:podetium podia:podium pollinia:pollinium polychasia:polychasium polyhedra:polyhedron
    polyparia:polyparium polypi:polypus polyzoa:polyzoan polyzoaria:polyzoarium portamenti:portamento
    portmanteaux:portmanteau postliminia:postliminium praenomina:praenomen prenomina:prenomen prese:presa
    primi:primo primordia:primordium principia:principium proces-verbaux:proces-verbal prolegomena:prolegomenon
    promycelia:promycelium pronephra:pronephros pronephroi:pronephros pronuclei:pronucleus propyla:propylon
    propylaea:propylaeum proscenia:proscenium prosencephala:prosencephalon prostomia:prostomium
    prothalamia:prothalamion,prothalamium prothallia:prothallium protonemata:protonema protozoa:protozoan
    proventriculi:proventriculus prytanea:prytaneum psalteria:psalterium pseudopodia:pseudopodium pterygia:pterygium
    pudenda:pudendum puli:pul pulvilli:pulvillus pulvini:pulvinus puparia:puparium putamina:putamen putti:putto
    pycnidia:pycnidium pygidia:pygidium pylori:pylorus pyxidia:pyxidium qaddishim:qaddish quadrennia:quadrennium
    qualia:quale quanta:quantum quinquennia:quinquennium radii:radius ramenta:ramentum rami:ramus
    ranunculi:ranunculus recta:rectum recti:rectus referenda:referendum refugia:refugium reguli:regulus
    relata:relatum reseaux:reseau residua:residuum responsa:responsum retia:rete retiarii:retiarius
    reticula:reticulum retinacula:retinaculum rhabdomyomata:rhabdomyoma rhinencephala:rhinencephalon
    rhizobia:rhizobium rhombi:rhombus rhonchi:rhonchus rhyta:rhyton ricercacari:ricercare ricercari:ricercare
    rilievi:rilievo roma:rom rondeaux:rondeau rosaria:rosarium rostella:rostellum rostra:rostrum rouleaux:rouleau
    rumina:rumen runners-up:runner-up sacra:sacrum sacraria:sacrarium saltarelli:saltarello sancta:sanctum
    sanitaria:sanitarium santimi:santims sarcophagi:sarcophagus sartorii:sartorius scaleni:scalenus
    scarabaei:scarabaeus schatchonim:schatchen,shadchan schemata:schema scherzandi:scherzando scherzi:scherzo
    scholia:scholium schuln:schul schutzstaffeln:schutzstaffel scirrhi:scirrhus scleromata:scleroma
    sclerotia:sclerotium scotomata:scotoma scriptoria:scriptorium scrota:scrotum scudi:scudo scuta:scutum
    scutella:scutellum scyphi:scyphus scyphozoa:scyphozoan secondi:secondo segni:segno sensilla:sensillum senti:sent
    sephardim:sephardi septa:septum septaria:septarium septennia:septennium sequestra:sequestrum sera:serum
    seraphim:seraph sestertia:sestertium sgraffiti:sgraffito shabbasim:shabbas shabbatim:shabbat shadchanim:shadchan
    shammosim:shammas,shammes shittim:shittah shofroth:shofar,shophar shophroth:shophar shuln:shul siddurim:siddur
    sigloi:siglos signori:signior,signore simulacra:simulacrum sincipita:sinciput sisters-in-law:sister-in-law
    sistra:sistrum smalti:smalto snaggleteeth:snaggletooth socmen:socman,sokeman sola:solum solaria:solarium
    solatia:solatium soldi:soldo solfeggi:solfeggio soli:solo solidi:solidus somata:soma sons-in-law:son-in-law
    soprani:soprano sordini:sordino sori:sorus spectra:spectrum specula:speculum spermatia:spermatium
    spermatogonia:spermatogonium spermatozoa:spermatozoon spermogonia:spermogonium spicula:spiculum
    spirilla:spirillum splayfeet:splayfoot splenii:splenius sporangia:sporangium sporogonia:sporogonium
    sporozoa:sporozoan spumoni:spumone sputa:sputum stadia:stadium stamina:stamen staminodia:staminodium
    staphylococci:staphylococcus stemmata:stemma stepchildren:stepchild sterna:sternum stigmata:stigma
    stimuli:stimulus stoae:stoa stomata:stoma stomodaea:stomodaeum stomodea:stomodeum stotinki:stotinka
    stotkini:stotinka strata:stratum strati:stratus stratocumuli:stratocumulus streptococci:streptococcus
    stretti:stretto striae:stria strobili:strobilus stromata:stroma styli:stylus stylopodia:stylopodium
    subdeliria:subdelirium subgenera:subgenus subphyla:subphylum substrasta:substratum succedanea:succedaneum
    succubi:succubus sudaria:sudarium sudatoria:sudatorium sulci:sulcus superstrata:superstratum syconia:syconium
    syllabi:syllabus sympodia:sympodium symposia:symposium synclinoria:synclinorium syncytia:syncytium
    syntagmata:syntagma syphilomata:syphiloma tableaux:tableau tali:talus tallaisim:tallith tallitoth:tallith
    tapeta:tapetum tarsi:tarsus tarsometatarsi:tarsometatarsus taxa:taxon teeth:tooth tegmina:tegmen telia:telium
    tempi:tempo tenacula:tenaculum tenderfeet:tenderfoot teraphim:teraph terata:teras terga:tergum termini:terminus
    terraria:terrarium terzetti:terzetto tetrahedra:tetrahedron tetraskelia:tetraskelion
    thalamencephala:thalamencephalon thalami:thalamus thalli:thallus theatres-in-the-round:theatre-in-the-round
    thesauri:thesaurus tholoi:tholos thrombi:thrombus thymi:thymus thyrsi:thyrsus tintinnabula:tintinnabulum
    tomenta:tomentum tondi:tondo tonneaux:tonneau tophi:tophus topoi:topos tori:torus torsi:torso tragi:tragus
    trapezia:trapezium trapezohedra:trapezohedron traumata:trauma treponemata:treponema triclinia:triclinium
    triennia:triennium triforia:triforium trihedra:trihedron triskelia:triskelion trisoctahedra:trisoctahedron
    triumviri:triumvir trivia:trivium tropaeola:tropaeolum trous-de-loup:trou-de-loup trousseaux:trousseau
    trymata:tryma tympana:tympanum ubermenschen:ubermensch ultimata:ultimatum umbilici:umbilicus unci:uncus
    uncidia:uredium uredinia:uredinium uredosori:uredosorus uteri:uterus utriculi:utriculus vacua:vacuum
    vagi:vagus,vagus vaporetti:vaporetto vasa:vas vascula:vasculum vela:velum velamina:velamen velaria:velarium
    ventriculi:ventriculus vexilla:vexillum viatica:viaticum vibracula:vibraculum vice-chairman:vice-chairman
    villi:villus vimina:vimen vincula:vinculum virtuosi:virtuoso vitelli:vitellus vivaria:vivarium
    whippers-in:whipper-in xiphisterna:xiphisternum yeshivoth:yeshiva yogin:yogi zecchini:zecchino zoa:zoon
    zoaeae:zoaea,zoea zoeae:zoea zoosporangia:zoosporangium`,
  verb: `
    abought:aby addrest:address am:be are:be arisen:arise ate:eat awoken:awake baby-sat:baby-sit backbit:backbite
    backbitten:backbite backslid:backslide backslidden:backslide bade:bid beaten:beat bed:bed been:be
    befallen:befall began:begin begat:beget begirt:begird begot:beget begotten:beget begun:begin beheld:behold
    beholden:behold benempt:bename bent:bend besought:beseech bespoken:bespeak bestrewn:bestrew bestrid:bestride
    bestridden:bestride betaken:betake bethought:bethink betook:betake bidden:bid bing:bing bit:bite bitten:bite
    bled:bleed blest:bless blew:blow blown:blow bogged-down:bog-down bogging-down:bog-down bogs-down:bog-down
    bore:bear born:bear bought:buy bound:bind bred:breed broke:break broken:break brought:bring browbeaten:browbeat
    built:build burnt:burn bypast:bypass came:come canning:can caught:catch chid:chide chidden:chide chose:choose
    chosen:choose clad:clothe cleft:cleave clept:clepe clove:cleave cloven:cleave clung:cling
    countersank:countersink countersunk:countersink crept:creep curst:curse dealt:deal did:do done:do dought:dow
    dove:dive drank:drink drawn:draw dreamt:dream drew:draw driven:drive drove:drive drunk:drink dug:dig dwelt:dwell
    eaten:eat enwound:enwind fallen:fall fed:feed feed:feed,fee fell:fall felt:feel fine-drawn:fine-draw
    fine-drew:fine-draw fled:flee flew:fly floodlit:floodlight flown:fly flung:fling flyblew:flyblow
    flyblown:flyblow forbad:forbid forbidden:forbid fordid:fordo foredid:foredo foreknew:foreknow foreknown:foreknow
    foreran:forerun foresaw:foresee foreseen:foresee foreshown:foreshow forespoken:forespeak foretold:foretell
    forgiven:forgive forgot:forget forgotten:forget forsaken:forsake forsook:forsake forspoken:forspeak
    forsworn:forswear forwent:forgo fought:fight found:find froze:freeze frozen:freeze gainsaid:gainsay gan:gin
    gave:give gelt:geld genned-up:gen-up genning-up:gen-up gens-up:gen-up ghostwritten:ghostwrite gilt:gild
    girt:gird given:give gnawn:gnaw gone:go got:get gotten:get graven:grave grew:grow gript:grip ground:grind
    grown:grow hacksawn:hacksaw had:have hamstrung:hamstring heard:hear held:hold hewn:hew hid:hide hidden:hide
    hove:heave hung:hang indwelt:indwell inlaid:inlay interlaid:interlay interwoven:interweave inwoven:inweave is:be
    jerry-built:jerry-build joy-ridden:joy-ride kent:ken kept:keep knelt:kneel knew:know known:know ko'd:ko
    laden:lade laid:lay lain:lie lay:lie leant:lean leapt:leap learnt:learn led:lead left:leave lent:lend lit:light
    lost:lose made:make meant:mean met:meet might:may misdealt:misdeal misgiven:misgive mislaid:mislay
    misspelt:misspell misspent:misspend mistaken:mistake mistook:mistake misunderstood:misunderstand molten:melt
    mown:mow outbidden:outbid outdid:outdo outdrawn:outdraw outdrew:outdraw outfought:outfight outgrew:outgrow
    outgrown:outgrow outlaid:outlay outran:outrun outridden:outride outshot:outshoot outsold:outsell
    outstood:outstand outthought:outthink outwent:outgo outworn:outwear overbidden:overbid overblew:overblow
    overblown:overblow overbuilt:overbuild overdid:overdo overdrawn:overdraw overdrew:overdraw overdriven:overdrive
    overflew:overfly overflown:overflow,overfly overgrew:overgrow overgrown:overgrow overheard:overhear
    overhung:overhang overlaid:overlay overlain:overlie overlay:overlie overpaid:overpay overpast:overpass
    overran:overrun overridden:override oversaw:oversee overseen:oversee oversewn:oversew overshot:overshoot
    overslept:oversleep oversold:oversell overspilt:overspill overtaken:overtake overthrew:overthrow
    overthrown:overthrow overtook:overtake overwound:overwind overwritten:overwrite paid:pay partaken:partake
    partook:partake pasquil:pasquinade pent:pen pled:plead prepaid:prepay proven:prove quartersawn:quartersaw
    quick-frozen:quick-freeze ran:run rang:ring re-trod:re-tread re-trodden:re-tread rebuilt:rebuild red:red
    redid:redo reft:reave reheard:rehear rent:rend repaid:repay reran:rerun resat:resit resewn:resew retaken:retake
    rethought:rethink retold:retell retook:retake rewound:rewind rewritten:rewrite ridden:ride risen:rise riven:rive
    rode:ride rose:rise rough-hewn:rough-hew rove:reeve rung:ring said:say sang:sing sank:sink sat:sit saw:see
    sawn:saw seed:seed seen:see sent:send sewn:sew shaken:shake shat:shit shaven:shave shed:shed shent:shend
    shewn:shew shod:shoe shone:shine shook:shake shot:shoot shown:show shrank:shrink shriven:shrive shrove:shrive
    shrunk:shrink shrunken:shrink sightsaw:sightsee sightseen:sightsee ski'd:ski slain:slay slept:sleep slew:slay
    slid:slide slidden:slide slung:sling slunk:slink smelt:smell smit:smite smitten:smite smote:smite snuck:sneak
    sold:sell soothsaid:soothsay sought:seek sown:sow spat:spit sped:speed spellbound:spellbind spelt:spell
    spent:spend spilt:spill spoilt:spoil spoke:speak spoken:speak spotlit:spotlight sprang:spring sprung:spring
    spun:spin stank:stink stole:steal stolen:steal stood:stand stove:stave strewn:strew stridden:stride
    striven:strive strode:stride strove:strive strown:strow struck:strike strung:string stuck:stick stung:sting
    stunk:stink sung:sing sunk:sink sunken:sink swam:swim swept:sweep swollen:swell swore:swear sworn:swear
    swum:swim swung:swing taken:take tally-ho'd:tally-ho taught:teach thought:think threw:throw thriven:thrive
    throve:thrive thrown:throw told:tell took:take tore:tear torn:tear transfixt:transfix tranship:transship
    trod:tread trodden:tread typewritten:typewrite unbent:unbend unbound:unbind unclad:unclothe underbought:underbuy
    undergirt:undergird underlaid:underlay underlain:underlie underlay:underlie underpaid:underpay
    undershot:undershoot undersold:undersell understood:understand undertaken:undertake undertook:undertake
    underwritten:underwrite undid:undo unfrozen:unfreeze unlaid:unlay unlearnt:unlearn unsaid:unsay unslung:unsling
    unspoken:unspeak unstrung:unstring unstuck:unstick unsworn:unswear untaught:unteach unthought:unthink
    untrod:untread untrodden:untread unwound:unwind upbuilt:upbuild upheld:uphold uprisen:uprise upsprang:upspring
    upsprung:upspring upswept:upsweep upswollen:upswell upswung:upswing water-ski'd:water-ski waylaid:waylay
    weed:weed went:go wept:weep were:be whipsawn:whipsaw wiredrawn:wiredraw wiredrew:wiredraw withdrawn:withdraw
    withdrew:withdraw withheld:withhold withstood:withstand woke:wake woken:wake won:win wore:wear worn:wear
    wound:wind wove:weave woven:weave written:write wrote:write wrought:work wrung:wring yclept:clepe`,
  adj: `
    acer:acer after:after airier:airy airiest:airy angrier:angry angriest:angry archer:archer artier:arty
    artiest:arty ashier:ashy ashiest:ashy backer:backer baggier:baggy baggiest:baggy balkier:balky balkiest:balky
    balmier:balmy balmiest:balmy bandier:bandy bandiest:bandy barmier:barmy barmiest:barmy battier:batty
    battiest:batty baulkier:baulky baulkiest:baulky bawdier:bawdy bawdiest:bawdy bayer:bayer beadier:beady
    beadiest:beady beastlier:beastly beastliest:beastly beater:beater beefier:beefy beefiest:beefy beerier:beery
    beeriest:beery bendier:bendy bendiest:bendy best:good better:good,well bigger:big biggest:big bitchier:bitchy
    bitchiest:bitchy biter:biter bittier:bitty bittiest:bitty blearier:bleary bleariest:bleary bloodier:bloody
    bloodiest:bloody bloodthirstiest:bloodthirsty blowier:blowy blowiest:blowy blowsier:blowsy blowsiest:blowsy
    blowzier:blowzy blowziest:blowzy bluer:blue bluest:blue boner:boner bonier:bony boniest:bony bonnier:bonny
    bonniest:bonny boozier:boozy booziest:boozy boskier:bosky boskiest:bosky bossier:bossy bossiest:bossy
    botchier:botchy botchiest:botchy bother:bother bouncier:bouncy bounciest:bouncy bounder:bounder bower:bower
    brainier:brainy brainiest:brainy brashier:brashy brashiest:brashy brassier:brassy brassiest:brassy
    brawnier:brawny brawniest:brawny breathier:breathy breathiest:breathy breezier:breezy breeziest:breezy
    brinier:briny briniest:briny brooder:brooder broodier:broody broodiest:broody bubblier:bubbly bubbliest:bubbly
    buggier:buggy buggiest:buggy bulkier:bulky bulkiest:bulky bumpier:bumpy bumpiest:bumpy bunchier:bunchy
    bunchiest:bunchy burlier:burly burliest:burly burrier:burry burriest:burry burster:burster bushier:bushy
    bushiest:bushy busier:busy busiest:busy buster:buster bustier:busty bustiest:busty cagier:cagey cagiest:cagey
    camper:camper cannier:canny canniest:canny canter:canter cantier:canty cantiest:canty caster:caster
    catchier:catchy catchiest:catchy cattier:catty cattiest:catty cer:cer chancier:chancy chanciest:chancy
    charier:chary chariest:chary chattier:chatty chattiest:chatty cheekier:cheeky cheekiest:cheeky cheerier:cheery
    cheeriest:cheery cheesier:cheesy cheesiest:cheesy chestier:chesty chestiest:chesty chewier:chewy chewiest:chewy
    chillier:chilly chilliest:chilly chintzier:chintzy chintziest:chintzy chippier:chippy chippiest:chippy
    choosier:choosy choosiest:choosy choppier:choppy choppiest:choppy chubbier:chubby chubbiest:chubby
    chuffier:chuffy chuffiest:chuffy chummier:chummy chummiest:chummy chunkier:chunky chunkiest:chunky
    churchier:churchy churchiest:churchy clammier:clammy clammiest:clammy classier:classy classiest:classy
    cleanlier:cleanly cleanliest:cleanly clerklier:clerkly clerkliest:clerkly cloudier:cloudy cloudiest:cloudy
    clubbier:clubby clubbiest:clubby clumsier:clumsy clumsiest:clumsy cockier:cocky cockiest:cocky coder:coder
    collier:colly colliest:colly comeliest:comely comfier:comfy comfiest:comfy cornier:corny corniest:corny
    cosier:cosy cosiest:cosy costlier:costly costliest:costly courtlier:courtly courtliest:courtly cozier:cozy
    coziest:cozy crabbier:crabby crabbiest:crabby cracker:cracker craftier:crafty craftiest:crafty craggier:craggy
    craggiest:craggy crankier:cranky crankiest:cranky crasher:crasher crawlier:crawly crawliest:crawly crazier:crazy
    craziest:crazy creamer:creamer creamier:creamy creamiest:creamy creepier:creepy creepiest:creepy crispier:crispy
    crispiest:crispy crumbier:crumby crumbiest:crumby crumblier:crumbly crumbliest:crumbly crummier:crummy
    crummiest:crummy crustier:crusty crustiest:crusty curlier:curly curliest:curly cuter:cute daffier:daffy
    daffiest:daffy daintier:dainty daintiest:dainty dandier:dandy dandiest:dandy deadlier:deadly deadliest:deadly
    dealer:dealer dewier:dewy dewiest:dewy dicier:dicey diciest:dicey dimer:dimer dimmer:dim dimmest:dim
    dingier:dingy dingiest:dingy dinkier:dinky dinkiest:dinky dippier:dippy dippiest:dippy dirtier:dirty
    dirtiest:dirty dishier:dishy dishiest:dishy dizzier:dizzy dizziest:dizzy dodgier:dodgy dodgiest:dodgy
    dopier:dopey dopiest:dopey dottier:dotty dottiest:dotty doughier:doughy doughiest:doughy doughtier:doughty
    doughtiest:doughty dowdier:dowdy dowdiest:dowdy dowier:dowie,dowy dowiest:dowie,dowy downer:downer downier:downy
    downiest:downy dozier:dozy doziest:dozy drabber:drab drabbest:drab draftier:drafty draftiest:drafty
    draggier:draggy draggiest:draggy draughtier:draughty draughtiest:draughty dreamier:dreamy dreamiest:dreamy
    drearier:dreary dreariest:dreary dreggier:dreggy dreggiest:dreggy dresser:dresser dressier:dressy
    dressiest:dressy drier:dry driest:dry drippier:drippy drippiest:drippy drowsier:drowsy drowsiest:drowsy
    dryer:dry dryest:dry dumpier:dumpy dumpiest:dumpy dunner:dun dunnest:dun duskier:dusky duskiest:dusky
    dustier:dusty dustiest:dusty earlier:early earliest:early earthier:earthy earthiest:earthy earthlier:earthly
    earthliest:earthly easier:easy easiest:easy easter:easter edger:edger edgier:edgy edgiest:edgy eerier:eerie
    eeriest:eerie emptier:empty emptiest:empty faker:faker fancier:fancy fanciest:fancy fatter:fat fattest:fat
    fattier:fatty fattiest:fatty faultier:faulty faultiest:faulty feistier:feisty feistiest:feisty feller:feller
    fiddlier:fiddly fiddliest:fiddly filmier:filmy filmiest:filmy filthier:filthy filthiest:filthy finnier:finny
    finniest:finny fishier:fishy fishiest:fishy fitter:fit fittest:fit flabbier:flabby flabbiest:flabby
    flaggier:flaggy flaggiest:flaggy flakier:flaky flakiest:flaky flasher:flasher flashier:flashy flashiest:flashy
    flatter:flat flattest:flat flauntier:flaunty flauntiest:flaunty fledgier:fledgy fledgiest:fledgy fleecier:fleecy
    fleeciest:fleecy fleshier:fleshy fleshiest:fleshy fleshlier:fleshly fleshliest:fleshly flightier:flighty
    flightiest:flighty flimsier:flimsy flimsiest:flimsy flintier:flinty flintiest:flinty floatier:floaty
    floatiest:floaty floppier:floppy floppiest:floppy flossier:flossy flossiest:flossy fluffier:fluffy
    fluffiest:fluffy flukier:fluky flukiest:fluky foamier:foamy foamiest:foamy foggier:foggy foggiest:foggy
    folder:folder folksier:folksy folksiest:folksy foolhardiest:foolhardy forest:forest founder:founder foxier:foxy
    foxiest:foxy fratchier:fratchy fratchiest:fratchy freakier:freaky freakiest:freaky freer:free freest:free
    frenchier:frenchy frenchiest:frenchy friendlier:friendly friendliest:friendly friskier:frisky friskiest:frisky
    frizzier:frizzy frizziest:frizzy frizzlier:frizzly frizzliest:frizzly frostier:frosty frostiest:frosty
    frouzier:frouzy frouziest:frouzy frowsier:frowsy frowsiest:frowsy frowzier:frowzy frowziest:frowzy
    fruitier:fruity fruitiest:fruity funkier:funky funkiest:funky funnier:funny funniest:funny furrier:furry
    furriest:furry fussier:fussy fussiest:fussy fustier:fusty fustiest:fusty fuzzier:fuzzy fuzziest:fuzzy
    gabbier:gabby gabbiest:gabby gamier:gamy gamiest:gamy gammier:gammy gammiest:gammy gassier:gassy gassiest:gassy
    gaudier:gaudy gaudiest:gaudy gauzier:gauzy gauziest:gauzy gawkier:gawky gawkiest:gawky ghastlier:ghastly
    ghastliest:ghastly ghostlier:ghostly ghostliest:ghostly giddier:giddy giddiest:giddy gladder:glad gladdest:glad
    glassier:glassy glassiest:glassy glibber:glib glibbest:glib gloomier:gloomy gloomiest:gloomy glossier:glossy
    glossiest:glossy glummer:glum glummest:glum godlier:godly godliest:godly goer:goer goner:goner goodlier:goodly
    goodliest:goodly goofier:goofy goofiest:goofy gooier:gooey gooiest:gooey goosier:goosy goosiest:goosy
    gorier:gory goriest:gory gradeliest:gradely grader:grader grainier:grainy grainiest:grainy grassier:grassy
    grassiest:grassy greasier:greasy greasiest:greasy greedier:greedy greediest:greedy grimmer:grim grimmest:grim
    grislier:grisly grisliest:grisly grittier:gritty grittiest:gritty grizzlier:grizzly grizzliest:grizzly
    groggier:groggy groggiest:groggy groovier:groovy grooviest:groovy grottier:grotty grottiest:grotty
    grounder:grounder grouper:grouper groutier:grouty groutiest:grouty grubbier:grubby grubbiest:grubby
    grumpier:grumpy grumpiest:grumpy guest:guest guiltier:guilty guiltiest:guilty gummier:gummy gummiest:gummy
    gushier:gushy gushiest:gushy gustier:gusty gustiest:gusty gutsier:gutsy gutsiest:gutsy hairier:hairy
    hairiest:hairy halter:halter hammier:hammy hammiest:hammy handier:handy handiest:handy happier:happy
    happiest:happy hardier:hardy hardiest:hardy hastier:hasty hastiest:hasty haughtier:haughty haughtiest:haughty
    hazier:hazy haziest:hazy header:header headier:heady headiest:heady healthier:healthy healthiest:healthy
    heartier:hearty heartiest:hearty heavier:heavy heaviest:heavy heftier:hefty heftiest:hefty hepper:hep
    heppest:hep herbier:herby herbiest:herby hinder:hind hipper:hip hippest:hip hippier:hippy hippiest:hippy
    hoarier:hoary hoariest:hoary holier:holy holiest:holy homeliest:homely homer:homer homier:homey homiest:homey
    hornier:horny horniest:horny horsier:horsy horsiest:horsy hotter:hot hottest:hot humpier:humpy humpiest:humpy
    hunger:hunger hungrier:hungry hungriest:hungry huskier:husky huskiest:husky icier:icy iciest:icy inkier:inky
    inkiest:inky interest:interest jaggier:jaggy jaggiest:jaggy jammier:jammy jammiest:jammy jauntier:jaunty
    jauntiest:jaunty jazzier:jazzy jazziest:jazzy jerkier:jerky jerkiest:jerky jointer:jointer jollier:jolly
    jolliest:jolly juicier:juicy juiciest:juicy jumpier:jumpy jumpiest:jumpy kindlier:kindly kindliest:kindly
    kinkier:kinky kinkiest:kinky knottier:knotty knottiest:knotty knurlier:knurly knurliest:knurly kookier:kooky
    kookiest:kooky lacier:lacy laciest:lacy lairier:lairy lairiest:lairy lakier:laky lakiest:laky lander:lander
    lankier:lanky lankiest:lanky lathier:lathy lathiest:lathy layer:layer lazier:lazy laziest:lazy leafier:leafy
    leafiest:leafy leakier:leaky leakiest:leaky learier:leary leariest:leary leer:leer leerier:leery leeriest:leery
    leggier:leggy leggiest:leggy lengthier:lengthy lengthiest:lengthy ler:ler limier:limy limiest:limy lippier:lippy
    lippiest:lippy liter:liter liveliest:lively liver:liver loather:loather loftier:lofty loftiest:lofty logier:logy
    logiest:logy loneliest:lonely loner:loner loonier:loony looniest:loony loopier:loopy loopiest:loopy
    lordlier:lordly lordliest:lordly lousier:lousy lousiest:lousy loveliest:lovely lowlier:lowly lowliest:lowly
    luckier:lucky luckiest:lucky lumpier:lumpy lumpiest:lumpy lunier:luny luniest:luny lustier:lusty lustiest:lusty
    madder:mad maddest:mad mainer:mainer maltier:malty maltiest:malty mangier:mangy mangiest:mangy mankier:manky
    mankiest:manky manlier:manly manliest:manly marshier:marshy marshiest:marshy massier:massy massiest:massy
    matter:matter maungier:maungy maungiest:maungy mazier:mazy maziest:mazy mealier:mealy mealiest:mealy
    measlier:measly measliest:measly meatier:meaty meatiest:meaty meeter:meeter merrier:merry merriest:merry
    messier:messy messiest:messy miffier:miffy miffiest:miffy mightier:mighty mightiest:mighty milcher:milcher
    milker:milker milkier:milky milkiest:milky mingier:mingy mingiest:mingy minter:minter mirkier:mirky
    mirkiest:mirky miser:miser mistier:misty mistiest:misty mocker:mocker modest:modest moldier:moldy moldiest:moldy
    moodier:moody moodiest:moody moonier:moony mooniest:moony mothier:mothy mothiest:mothy mouldier:mouldy
    mouldiest:mouldy mousier:mousy mousiest:mousy mouthier:mouthy mouthiest:mouthy muckier:mucky muckiest:mucky
    muddier:muddy muddiest:muddy muggier:muggy muggiest:muggy murkier:murky murkiest:murky mushier:mushy
    mushiest:mushy muskier:musky muskiest:musky muster:muster mustier:musty mustiest:musty muzzier:muzzy
    muzziest:muzzy nappier:nappy nappiest:nappy nastier:nasty nastiest:nasty nattier:natty nattiest:natty
    naughtier:naughty naughtiest:naughty needier:needy neediest:needy nervier:nervy nerviest:nervy newsier:newsy
    newsiest:newsy niftier:nifty niftiest:nifty nippier:nippy nippiest:nippy nittier:nitty nittiest:nitty
    noisier:noisy noisiest:noisy norther:norther nosier:nosy nosiest:nosy number:number nuttier:nutty nuttiest:nutty
    offer:offer oilier:oily oiliest:oily oozier:oozy ooziest:oozy owner:owner pallier:pally palliest:pally
    palmier:palmy palmiest:palmy paltrier:paltry paltriest:paltry pappier:pappy pappiest:pappy parkier:parky
    parkiest:parky passer:passer paster:paster pastier:pasty pastiest:pasty patchier:patchy patchiest:patchy
    pater:pater pawkier:pawky pawkiest:pawky peachier:peachy peachiest:peachy pearler:pearler pearlier:pearly
    pearliest:pearly peppier:peppy peppiest:peppy perkier:perky perkiest:perky peskier:pesky peskiest:pesky
    peter:peter pettier:petty pettiest:petty phonier:phony phoniest:phony pickier:picky pickiest:picky piggier:piggy
    piggiest:piggy pinier:piny piniest:piny pitchier:pitchy pitchiest:pitchy pithier:pithy pithiest:pithy
    planer:planer plashier:plashy plashiest:plashy platier:platy platiest:platy player:player pluckier:plucky
    pluckiest:plucky plumber:plumber plumier:plumy plumiest:plumy plummier:plummy plummiest:plummy podgier:podgy
    podgiest:podgy pokier:poky pokiest:poky porkier:porky porkiest:porky porter:porter portlier:portly
    portliest:portly poster:poster pottier:potty pottiest:potty preachier:preachy preachiest:preachy prettier:pretty
    prettiest:pretty pricier:pricy priciest:pricy pricklier:prickly prickliest:prickly priestlier:priestly
    priestliest:priestly primer:primer primmer:prim primmest:prim princeliest:princely printer:printer
    prissier:prissy prissiest:prissy privier:privy priviest:privy prompter:prompter prosier:prosy prosiest:prosy
    pudgier:pudgy pudgiest:pudgy puffer:puffer puffier:puffy puffiest:puffy pulpier:pulpy pulpiest:pulpy
    punchier:punchy punchiest:punchy punier:puny puniest:puny pushier:pushy pushiest:pushy pussier:pussy
    pussiest:pussy quaggier:quaggy quaggiest:quaggy quakier:quaky quakiest:quaky queasier:queasy queasiest:queasy
    queenlier:queenly queenliest:queenly racier:racy raciest:racy rainier:rainy rainiest:rainy randier:randy
    randiest:randy rangier:rangy rangiest:rangy ranker:ranker rattier:ratty rattiest:ratty rattlier:rattly
    rattliest:rattly raunchier:raunchy raunchiest:raunchy readier:ready readiest:ready redder:red reddest:red
    reedier:reedy reediest:reedy renter:renter rimier:rimy rimiest:rimy riskier:risky riskiest:risky ritzier:ritzy
    ritziest:ritzy roaster:roaster rockier:rocky rockiest:rocky roilier:roily roiliest:roily rookier:rooky
    rookiest:rooky roomier:roomy roomiest:roomy ropier:ropy ropiest:ropy rosier:rosy rosiest:rosy rowdier:rowdy
    rowdiest:rowdy ruddier:ruddy ruddiest:ruddy runnier:runny runniest:runny rusher:rusher rushier:rushy
    rushiest:rushy rustier:rusty rustiest:rusty ruttier:rutty ruttiest:rutty sadder:sad saddest:sad salter:salter
    saltier:salty saltiest:salty sampler:sampler sandier:sandy sandiest:sandy sappier:sappy sappiest:sappy
    sassier:sassy sassiest:sassy saucier:saucy sauciest:saucy savvier:savvy savviest:savvy scabbier:scabby
    scabbiest:scabby scalier:scaly scaliest:scaly scantier:scanty scantiest:scanty scarier:scary scariest:scary
    scraggier:scraggy scraggiest:scraggy scragglier:scraggly scraggliest:scraggly scraper:scraper scrappier:scrappy
    scrappiest:scrappy scrawnier:scrawny scrawniest:scrawny screwier:screwy screwiest:screwy scrubbier:scrubby
    scrubbiest:scrubby scruffier:scruffy scruffiest:scruffy scungier:scungy scungiest:scungy scurvier:scurvy
    scurviest:scurvy seamier:seamy seamiest:seamy seedier:seedy seediest:seedy seemlier:seemly seemliest:seemly
    serer:serer sexier:sexy sexiest:sexy shabbier:shabby shabbiest:shabby shadier:shady shadiest:shady
    shaggier:shaggy shaggiest:shaggy shakier:shaky shakiest:shaky shapeliest:shapely shier:shy shiest:shy
    shiftier:shifty shiftiest:shifty shinier:shiny shiniest:shiny shirtier:shirty shirtiest:shirty shoddier:shoddy
    shoddiest:shoddy showier:showy showiest:showy shrubbier:shrubby shrubbiest:shrubby shyer:shy shyest:shy
    sicklier:sickly sickliest:sickly sightlier:sightly sightliest:sightly signer:signer silkier:silky silkiest:silky
    sillier:silly silliest:silly sketchier:sketchy sketchiest:sketchy skewer:skewer skimpier:skimpy skimpiest:skimpy
    skinnier:skinny skinniest:skinny slaphappiest:slaphappy slatier:slaty slatiest:slaty slaver:slaver
    sleazier:sleazy sleaziest:sleazy sleepier:sleepy sleepiest:sleepy slier:sly sliest:sly slimier:slimy
    slimiest:slimy slimmer:slim slimmest:slim slimsier:slimsy slimsiest:slimsy slinkier:slinky slinkiest:slinky
    slippier:slippy slippiest:slippy sloppier:sloppy sloppiest:sloppy slyer:sly slyest:sly smarmier:smarmy
    smarmiest:smarmy smellier:smelly smelliest:smelly smokier:smoky smokiest:smoky smugger:smug smuggest:smug
    snakier:snaky snakiest:snaky snappier:snappy snappiest:snappy snatchier:snatchy snatchiest:snatchy
    snazzier:snazzy snazziest:snazzy sneaker:sneaker sniffier:sniffy sniffiest:sniffy snootier:snooty
    snootiest:snooty snottier:snotty snottiest:snotty snowier:snowy snowiest:snowy snuffer:snuffer snuffier:snuffy
    snuffiest:snuffy snugger:snug snuggest:snug soapier:soapy soapiest:soapy soggier:soggy soggiest:soggy
    solder:solder sonsier:sonsy sonsiest:sonsy sootier:sooty sootiest:sooty soppier:soppy soppiest:soppy
    sorrier:sorry sorriest:sorry soupier:soupy soupiest:soupy souther:souther speedier:speedy speediest:speedy
    spicier:spicy spiciest:spicy spiffier:spiffy spiffiest:spiffy spikier:spiky spikiest:spiky spindlier:spindly
    spindliest:spindly spinier:spiny spiniest:spiny splashier:splashy splashiest:splashy spongier:spongy
    spongiest:spongy spookier:spooky spookiest:spooky spoonier:spoony spooniest:spoony sportier:sporty
    sportiest:sporty spottier:spotty spottiest:spotty spreader:spreader sprier:spry spriest:spry
    sprightlier:sprightly sprightliest:sprightly springer:springer springier:springy springiest:springy
    squashier:squashy squashiest:squashy squatter:squat squattest:squat squattier:squatty squattiest:squatty
    squiffier:squiffy squiffiest:squiffy stagier:stagy stagiest:stagy stalkier:stalky stalkiest:stalky
    stapler:stapler starchier:starchy starchiest:starchy starer:starer starest:starest starrier:starry
    starriest:starry stateliest:stately steadier:steady steadiest:steady stealthier:stealthy stealthiest:stealthy
    steamier:steamy steamiest:steamy stingier:stingy stingiest:stingy stiper:striper stocker:stocker stockier:stocky
    stockiest:stocky stodgier:stodgy stodgiest:stodgy stonier:stony stoniest:stony stormier:stormy stormiest:stormy
    streakier:streaky streakiest:streaky streamier:streamy streamiest:streamy stretcher:stretcher
    stretchier:stretchy stretchiest:stretchy stringier:stringy stringiest:stringy stripier:stripy stripiest:stripy
    stronger:strong strongest:strong stroppier:stroppy stroppiest:stroppy stuffier:stuffy stuffiest:stuffy
    stumpier:stumpy stumpiest:stumpy sturdier:sturdy sturdiest:sturdy sulkier:sulky sulkiest:sulky sultrier:sultry
    sultriest:sultry sunnier:sunny sunniest:sunny surlier:surly surliest:surly swagger:swagger swankier:swanky
    swankiest:swanky swarthier:swarthy swarthiest:swarthy sweatier:sweaty sweatiest:sweaty tackier:tacky
    tackiest:tacky talkier:talky talkiest:talky tangier:tangy tangiest:tangy tanner:tan tannest:tan tardier:tardy
    tardiest:tardy tastier:tasty tastiest:tasty tattier:tatty tattiest:tatty tawdrier:tawdry tawdriest:tawdry
    techier:techy techiest:techy teenier:teeny teeniest:teeny tester:tester testier:testy testiest:testy
    tetchier:tetchy tetchiest:tetchy thinner:thin thinnest:thin thirstier:thirsty thirstiest:thirsty thornier:thorny
    thorniest:thorny threadier:thready threadiest:thready thriftier:thrifty thriftiest:thrifty throatier:throaty
    throatiest:throaty tidier:tidy tidiest:tidy timeliest:timely tinier:tiny tiniest:tiny tinnier:tinny
    tinniest:tinny tipsier:tipsy tipsiest:tipsy tonier:tony toniest:tony toothier:toothy toothiest:toothy
    toper:toper touchier:touchy touchiest:touchy trader:trader trashier:trashy trashiest:trashy trendier:trendy
    trendiest:trendy trickier:tricky trickiest:tricky tricksier:tricksy tricksiest:tricksy trimer:trimer
    trimmer:trim trimmest:trim truer:true truest:true trustier:trusty trustiest:trusty tubbier:tubby tubbiest:tubby
    turfier:turfy turfiest:turfy tweedier:tweedy tweediest:tweedy twiggier:twiggy twiggiest:twiggy uglier:ugly
    ugliest:ugly unfriendliest:unfriendly ungainliest:ungainly ungodliest:ungodly unhappiest:unhappy
    unhealthiest:unhealthy unholiest:unholy unruliest:unruly untidiest:untidy vastier:vasty vastiest:vasty vest:vest
    viewier:viewy viewiest:viewy wackier:wacky wackiest:wacky wanner:wan wannest:wan warier:wary wariest:wary
    washier:washy washiest:washy waster:waster wavier:wavy waviest:wavy waxier:waxy waxiest:waxy weaklier:weakly
    weakliest:weakly wealthier:wealthy wealthiest:wealthy wearier:weary weariest:weary webbier:webby webbiest:webby
    weedier:weedy weediest:weedy weenier:weeny weeniest:weeny weensier:weensy weensiest:weensy weepier:weepy
    weepiest:weepy weightier:weighty weightiest:weighty welsher:welsher wetter:wet wettest:wet whackier:whacky
    whackiest:whacky whimsier:whimsy whimsiest:whimsy wieldier:wieldy wieldiest:wieldy wilier:wily wiliest:wily
    windier:windy windiest:windy winier:winy winiest:winy winteriest:wintery wintrier:wintry wintriest:wintry
    wirier:wiry wiriest:wiry wispier:wispy wispiest:wispy wittier:witty wittiest:witty wonkier:wonky wonkiest:wonky
    woodier:woody woodiest:woody woodsier:woodsy woodsiest:woodsy woollier:woolly woolliest:woolly woozier:woozy
    wooziest:woozy wordier:wordy wordiest:wordy worldlier:worldly worldliest:worldly wormier:wormy wormiest:wormy
    worst:bad worthier:worthy worthiest:worthy wrier:wry wriest:wry wryer:wry wryest:wry yarer:yare yarest:yare
    yeastier:yeasty yeastiest:yeasty younger:young youngest:young yummier:yummy yummiest:yummy zanier:zany
    zaniest:zany zippier:zippy zippiest:zippy`,
  adv: `
    best:well better:well deeper:deeply farther:far further:far harder:hard hardest:hard`,
};
