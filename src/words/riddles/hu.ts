// Model-written. Never change, remove or reorder a released line: `RiddleSet` says how to add more.
import type { RiddleSet } from '../../domain/game/puzzle/riddles.ts';

export const sets: readonly RiddleSet[] = [
  {
    from: '2027-01-01',
    lines: `
Van neki, mégsem hall | fül | bögre, kosár, szatyor, fazék, lábas, korsó, kancsó, csupor
Kánikulában is fázik tőle a nyelved | fagylalt | tölcsér, gombóc, vanília, puncs, eper, ostya, citrom, kehely
Ekkora volt, de elment! | horgász | csali, damil, úszó, orsó, giliszta, kapás, szák, stég
Vetkőztesd le, mielőtt megeszed! | héj | banán, tojás, narancs, krumpli, kivi, pisztácia, dinnye, mangó
A végén mindig kigyullad | lámpa | zseb, olvasó, álló, jelző, vihar, köd, fék, bányász
Állítólag a kerítés is ebből van | kolbász | csabai, gyulai, debreceni, paprika, füst, karika, mustár, lecsó
Ha a végére érsz, megterítenek | asztal | író, ebédlő, dohányzó, gyalu, kerek, terep, konyha, rajz
Van nekik, de megmászni nem lehet | hegy | ceruza, nyelv, ujj, nyíl, körző, toll, szög, orr
Fúr és… | farag | szobor, rím, tök, kanál, furulya, márvány, bot, csónak
Addig üti, amíg meleg | kovács | üllő, patkó, fújtató, pöröly, szikra, parázs, fogó, vas
Nyisd nagyra, nem fog fájni! | fogorvos | fúró, tömés, öblítés, tükör, váró, injekció, lyuk, maszk
Hamuban sült, tarisznyába került | pogácsa | tepertő, vendégség, szaggató, vaj, juhtúró, tepsi, kömény, élesztő
Mindegyik végére tető kerül | ház | csiga, szín, torony, kártya, áru, lépcső, bábu, vendég
Cincog vagy kattint | egér | sajt, csapda, kamra, macska, kurzor, görgő, kábel, monitor
Itt a paraszt is lehet vezér | sakk | bástya, futó, huszár, király, matt, gyalog, tábla, sánc
Nem csak a nagyi csinálja, két tűvel | köt | sál, csokor, masni, csomó, barátság, könyv, alku, béke
Maradjon a kaptafánál! | cipész | bőr, talp, sarok, fűző, ragasztó, foltozás, kalapács, topánka
Aki bújt, aki nem… | bújócska | hunyó, számolás, rejtek, bokor, szekrény, függöny, kukucs, keresés
Mi a jeled? | óvoda | dadus, csoport, altatás, homokozó, mondóka, gyurma, uzsonna, fogmosás
Van, amelyikhez olló se kell | vág | grimasz, tűzifa, haj, szelet, pakli, köröm, film, szó
Nagyság szerint sorakozó! | tornaóra | bordásfal, zsámoly, szőnyeg, kötél, síp, bukfenc, gerenda, pad
Ha egyszer megfogtad, nem ereszt | ragad | méz, gyanta, rágó, matrica, bogáncs, szurok, tapasz, szirup
Szalad, pedig ki sem kel az ágyából | folyó | meder, part, forrás, torkolat, sodrás, gát, örvény, zátony
Lóg a lába | eső | csepp, tócsa, ernyő, eresz, gumicsizma, felhő, zápor, sár
Sálat mégsem kötnek rá | nyak | hegedű, palack, gitár, lombik, cselló, váza, lant, kulacs
Egy fecske nem csinál ilyet | nyár | kánikula, aratás, szúnyog, szandál, barack, lubickol, kalász, július
Nem tudnak titkot tartani | átlátszó | kristály, víz, celofán, medúza, buborék, lencse, levegő, fólia
Neked reggelig tart, nekik tavaszig | álom | medve, sün, pele, ürge, mormota, denevér, hörcsög, béka
Mintha mind bárányhimlős volna | pötty | katica, galóca, dalmata, dominó, labda, pisztráng, őzgida, gepárd
Kérjük, vigyázzanak, az ajtók záródnak! | metró | alagút, peron, huzat, ellenőr, bérlet, szerelvény, kocsi, megálló
A kutya csóválja, ők csak viselik | farok | üstökös, repülő, gyík, páva, sellő, mókus, sárkány, ebihal
A rókának a szőlő is ilyen | savanyú | ecet, sóska, egres, kefir, rebarbara, ribizli, vadalma, aludttej
Vasárnap délben aranylik | húsleves | tyúk, metélt, répa, csont, zeller, karalábé, grízgaluska, bors
Négy láng, és megjön | advent | koszorú, gyertya, naptár, vasárnap, várakozás, vásár, toboz, szalag
Ha egy hiányzik, bolondnak néznek | kerék | talicska, roller, szekér, bicikli, traktor, rokka, hintó, babakocsi
Aki ilyenkor kel, aranyat lel | reggel | vekker, ásítás, harmat, kakaó, pirítós, fogkefe, pirkadat, müzli
Pucold ki estére, reggelre megtelik | mikulás | csizma, virgács, krampusz, szakáll, zsák, szán, ablak, mogyoró
Itt a farka, járjuk a táncot! | farsang | jelmez, álarc, bál, konfetti, tombola, busó, kereplő, bohóc
Ki vonalazta be őket? | csík | zebra, tigris, darázs, pizsama, borz, vadmalac, zászló, fogkrém
Fejből tudja a sárkány is | hét | törpe, vezér, szivárvány, nap, csoda, kecskegida, pecsét, mérföld
A végén mindent elbír | papír | selyem, itatós, csomagoló, krepp, csiszoló, sütő, kockás, karton
Forog a gyomra, és elnyeli a zoknid párját | mosógép | öblítő, dob, mosópor, szennyes, csipesz, centrifuga, folt, lavór
Az egyik délre repül, a másik betont emel | daru | gém, horog, teher, építkezés, csőr, vonulás, toll, ellensúly
Éjjel ragyog, itt elöl áll | csillag | szóró, kép, vizsgáló, hullás, jegy, por, ánizs, fény
Nem válogathatod meg őket | rokon | sógor, koma, unoka, nagynéni, após, meny, húg, dédi
Van neki bőven, mégsem harap | fog | fésű, gereblye, fűrész, cipzár, villa, bélyeg, borona, hajcsat
Tiszta lap | fehér | porcukor, liszt, hattyú, kréta, vatta, mész, jegesmedve, hóvirág
Repeta van, csak kevesen kérik | menza | tálca, ebédjegy, konyhás, kancsó, sor, étlap, merőkanál, főzelék
Édes munka, csípős fizetség | méhész | kaptár, lép, viasz, füstölő, raj, akác, fullánk, pergető
Itt a víz is csak a levegőben áll | puszta | délibáb, gémeskút, csikós, ménes, gulya, puli, szik, racka
Ecetben ül, nem csoda, ha ilyen képet vág | savanyúság | uborka, cékla, csalamádé, kapor, torma, karfiol, dinnye, hordó
Parazsat eszik a mesében, zabot a valóságban | paripa | nyereg, kantár, sörény, patkó, kengyel, abrak, ügetés, istálló
Van, ahol befordulsz, van, ahol feltör | sarok | utca, szoba, cipő, zokni, terítő, négyzet, pálya, boríték
Decemberben mindenki ezt tekeri | bejgli | mák, dió, mazsola, tészta, sodrófa, tepsi, rúd, töltelék
Egyik sem pislog | szem | lánc, búza, szőlő, harisnya, kötés, homok, rizs, háló
Elöl ugat | kutya | hideg, bőr, ház, szorító, komédia, nyelv, úszás, kölyök
Mit adhatok, aranyoskám? | piac | kofa, stand, alku, mérleg, kosár, zöldség, aprópénz, őstermelő
Nem mászik, csak… | csúszik | jég, szappan, angolna, banánhéj, sár, parketta, szánkó, olaj
Nem esik messze a fájától | alma | csutka, jonatán, pite, kukac, befőtt, gerezd, kompót, héj
Van neki, mégsem szalad el | láb | asztal, szék, ágy, híd, hegy, zongora, állvány, sámli
Felhúzod vagy végigülöd | óra | számlap, inga, kakukk, szíj, felelés, tanár, csengő, tábla
Hol volt, hol nem volt | népmese | királyfi, sárkány, táltos, banya, óriás, próba, juhász, kacsaláb
Hagymája is van, cukra is, mégis málnázik | medve | bocs, barlang, bunda, mancs, cammog, dörmög, erdő, méz
Forró kezdet | tűz | oltó, hely, hányó, fal, rakás, csap, gyújtás, vész
Rizzsel vagy tojással? Örök vita | lecsó | paprika, paradicsom, hagyma, kolbász, szalonna, zsír, lábas, kenyér
Kosárba, szájba, kasszába | szed | málna, gomba, virág, szamóca, vitamin, meggy, vám, áfonya
Csendben egyik sem ehető | ropog | keksz, répa, pirítós, kétszersült, retek, müzli, ostya, perec
Főtt kukorica, vizes lábnyom | strand | csúszda, medence, úszógumi, gyékény, kabin, naptej, matrac, zuhany
Vidd vissza, ha kiolvastad! | könyvtár | polc, csend, katalógus, lexikon, mese, atlasz, kötet, olvasó
Ennél fogva | nyél | seprű, lapát, kapa, serpenyő, ecset, kanál, nyalóka, esernyő
Fekete, mégis szerencsét hoz | kéményseprő | korom, kefe, létra, tető, füst, gomb, kürtő, hamu
Ez elment vadászni… | ujj | hüvelyk, gyűrű, köröm, gyűszű, perc, begy, kesztyű, lenyomat
Nyáron a kamrába költözik a kert | befőzés | lekvár, üveg, celofán, dunszt, szörp, címke, barack, üst
Piros, fehér, zöld a szíved fölött | kokárda | március, huszár, szalag, gombostű, kabát, ünnep, zászló, vers
Aki ezt teszi, az többnyire kavar is | kever | beton, festék, pakli, kakaó, rántás, habarcs, puding, zene
Hátán háza, kebelén kenyere | csiga | nyál, tapogató, eső, lapu, spirál, kakaós, lépcső, tempó
Mindenkihez becsönget, sehol sem marad | postás | csomag, csekk, képeslap, újság, táska, bicikli, nyugdíj, távirat
Egyen pendülnek | húr | hárfa, citera, cimbalom, brácsa, gitár, bőgő, teniszütő, lant
Tíz perc szabadság | szünet | uzsonna, pletyka, udvar, folyosó, büfé, fogócska, ügyeletes, zsivaj
Ragadós, pedig nem betegség | nevetés | kacag, kuncog, vihog, hahota, vicc, csikizés, röhög, móka
Évente egyszer lángra lobban | torta | gyertya, piskóta, krém, marcipán, szelet, hab, kívánság, máz
Piros csizmában hozza a kisbabát | gólya | kémény, fészek, béka, kelepel, csőr, pólya, mocsár, oszlop
Pont, pont, vesszőcske… | arc | homlok, áll, szeplő, szemöldök, ajak, grimasz, pilla, mosoly
Nem kérted, mégis a tiéd lett | kap | nátha, ajándék, levél, ötös, ihlet, szidás, frász, oltás
Kerek, és szilva a szíve | gombóc | krumpli, morzsa, fahéj, tészta, porcukor, fazék, szűrő, deszka
Pók is szövi, kapus is őrzi | háló | halász, tenisz, lepke, szúnyog, röplabda, internet, gól, függőágy
Nyúl, amelyik tojik? | húsvét | sonka, torma, barka, kalács, bárány, tojás, csibe, böjt
Kicsi, de erős, és az orrod alá törik | bors | daráló, tüsszentés, fűszer, szem, fekete, őrölt, csípős, sótartó
Hiába csiklandozod, nem nevet | talp | szánkó, pohár, vasaló, hintaszék, szandál, gyalu, lámpa, serleg
Az az óra, ahol mindenki számít | matek | tört, szorzó, maradék, összeg, egyenlet, osztó, képlet, példa
Ne csinálj ilyet, inkább válts rá jegyet! | cirkusz | porond, bohóc, zsonglőr, trapéz, artista, sátor, idomár, fűrészpor
Lúdból tépték, tintába mártották | toll | párna, dunyha, páva, indián, kupak, betét, aláírás, paca
Királyon is, tölgyfán is | korona | trón, jogar, palást, ékkő, lomb, gally, hajtás, törzs
Nagy levegő, és…! | fúj | trombita, buborék, lufi, síp, furulya, pitypang, duda, kürt
Mindegyik előtt felkel | nap | szemüveg, ernyő, óra, kelet, sugár, elem, szúrás, rend
A melegtől mind elérzékenyül | olvad | vaj, hóember, csoki, viasz, jégcsap, fagyi, zsír, ólom
Nemcsak villog: a szarka odavan érte | csillog | tükör, flitter, gyémánt, lakk, alufólia, ezüst, ékszer, harmat
Tőkéje van, most veszi ki a hasznot | szüret | puttony, must, prés, fürt, dézsa, metszőolló, lugas, darázs
Körbe-körbe, karikába | forog | ringlispíl, búgócsiga, kerék, propeller, föld, lemez, orsó, rokka
Tátva van, mégsem csodálkozik | száj | barlang, kemence, zsák, kút, alagút, korsó, verem, vulkán
Ha nincs meg, a „szezám” sem segít | kulcs | lakat, széf, kapu, napló, postaláda, garázs, persely, pince
Egyik sem lovag, mégis viseli | páncél | teknős, rák, tatu, garnéla, homár, cserebogár, ászka, languszta
Falba vágott kép, mindig mást mutat | ablak | párkány, redőny, kilincs, függöny, keret, muskátli, zsalu, spaletta
Táskában lakik, cipzár a szája | tolltartó | radír, hegyező, vonalzó, körző, filc, ceruza, olló, patron
Nem illik, de ő folyton ezt csinálja | mutat | iránytű, vekker, nyíl, hőmérő, radar, térkép, kurzor, naptár
Ami már nem kell, az följebb kerül | padlás | pókháló, láda, gerenda, limlom, létra, por, denevér, bölcső
A gyakorlat teszi, és mindig a végén áll | mester | pék, kar, polgár, ház, sakk, ezer, úszó, tánc
Kettőt jobbra, kettőt balra | néptánc | csárdás, csizma, szoknya, karikázó, verbunk, pörgés, mellény, párta
Egyedül fél | pár | zokni, kesztyű, virsli, fülbevaló, evező, papucs, síléc, korcsolya
Elszégyellték magukat | piros | pipacs, eper, rubin, cseresznye, retek, bohócorr, paradicsom, málna
Ezt teszi a kocsis, a juhász és a tavaszi ág | hajt | autó, nyáj, rügy, fej, térd, haszon, szekér, pedál
Van neki, mégsem beszél | nyelv | cipő, harang, mérleg, zár, láng, kolomp, csengő, bakancs
Hideg kezdet | jég | virág, csap, krém, korong, pálya, kocka, kása, hegy
Kettő meg kettő, józanul | négy | évszak, égtáj, kvartett, lóhere, asztalláb, negyed, téglalap, rombusz
A szívedben is van, de a nagyié finomabb | kamra | befőtt, kolbász, polc, méz, lekvár, bödön, szalonna, liszt
Addig nyújtod, míg átlátsz rajta | rétes | abrosz, meggy, túró, alma, káposzta, mák, tepsi, porcukor
A végén elgurul | kocsi | baba, mentő, lovas, teher, háló, étkező, tűzoltó, verseny
Tegyetek el mindent a padról! | dolgozat | feladat, kérdés, pontszám, javítás, jegy, izgalom, lap, súgás
Sorban állsz érte, csuromvizesen | lángos | tejföl, sajt, fokhagyma, olaj, élesztő, tészta, büfé, szalvéta
Tovább, tovább, vén diák! | ballagás | tarisznya, csokor, búcsú, ének, szalag, tabló, orgona, beszéd
Morog, villog, aztán elsírja magát | vihar | villám, dörgés, zápor, felhő, szél, jégeső, orkán, pocsolya
Levesnek sűrű, köretnek híg | főzelék | spenót, sóska, lencse, borsó, tök, rántás, fasírt, bab
Egytől ötig terjedhet | osztályzat | jeles, elégséges, egyes, ötös, átlag, közepes, négyes, kitűnő
Ő beszél, a kutya ugat | pénz | forint, fillér, garas, tallér, krajcár, peták, pengő, dukát
Zöld erdőben jártam… | locsolkodás | kölni, vödör, vers, tojás, hétfő, legény, ibolya, szódás
Haja van, ruhája van, mégis pattog | kukorica | cső, csuhé, góré, málé, csutka, morzsolás, címer, dara
A semmi, körbevéve | lyuk | ementáli, szita, furulya, gomb, szűrő, fánk, reszelő, tölcsér
Csak egy telet él, azt is állva | hóember | répa, szén, fazék, seprű, sál, golyó, gally, udvar
Még nem nőtt be a feje lágya | kölyök | csikó, borjú, gida, bocs, malac, csibe, bárány, kiscica
Irigykednek? Nem, ilyennek születtek | sárga | citrom, kanári, repce, banán, pitypang, csekk, kiscsibe, mustár
Marhát őriz, vagy bográcsban fő | gulyás | lábszár, kömény, csipetke, burgonya, kondér, zeller, hagyma, leves
A vége mindig pattan | labda | kosár, kézi, gumi, tollas, strand, rongy, pingpong, tenisz
Szegedi vagy bajai? | halászlé | ponty, harcsa, szálka, ikra, bogrács, keszeg, filé, gyufatészta
Nem haragból teszi | ver | hab, sátor, gyökér, szív, tanya, csipke, dob, érme
Jelentem, az osztály létszáma… | hetes | szivacs, kréta, tábla, hiányzó, jelentés, felelős, rend, napló
Pirosat eszel, feketét köpsz | dinnye | lék, mag, héj, inda, szelet, kopogtatás, nyár, gerezd
Nem mind fénylik, ami így kezdődik | arany | hal, eső, érem, ásó, kor, metszés, köpés, láz
Egy lábon áll, eső után nő | gomba | csiperke, vargánya, galóca, tönk, spóra, őzláb, pöfeteg, laska
Van neki, de nem mind repül | szárny | ablak, kapu, kastély, angyal, szélmalom, lepke, tündér, ajtó
Csak óvatosan simogasd! | tüske | sün, kaktusz, rózsa, szeder, akác, bogáncs, kökény, gesztenye
Csak a végéből, ha kérhetem! | fodrász | olló, fésű, tükör, sampon, frufru, tincs, búra, hajlakk
Ne told, hanem… | húz | szánkó, csík, fog, kötél, sorsjegy, redőny, vonal, ujj
Ami belül van, az számít | bél | ceruza, dió, kenyér, toll, mécses, kifli, bodza, mogyoró
A forró kását kerülgeti, de itt elöl jár | macska | köröm, bajusz, zene, ugrás, nyelv, menta, szem, kaparás
Nekik most kezdődik a műszak | éjszaka | bagoly, denevér, hold, tücsök, csillag, portás, fülemüle, borz
Egyiknek sincs lába, mégis ezt teszi | jár | óra, busz, motor, újság, villamos, száj, inga, zsebpénz
Ennyi a magyar igazság | három | kívánság, próba, testőr, kismalac, dobogó, tricikli, triatlon, trió
Mindegyik után nyílik | virág | gyöngy, harang, kakukk, búza, vad, mák, gólya, szalma
Megy a gőzös, megy a gőzös | vonat | mozdony, kalauz, fülke, sín, sorompó, vagon, bakter, váltó
Forgasd, míg csöpög, kenyér várja | nyárs | szalonna, parázs, zsír, rőzse, tábortűz, bicska, füst, tuskó
Ha megáll, eldől | bicikli | küllő, nyereg, pedál, lánc, kormány, csengő, pumpa, váz
Itatja az egereket | sírás | könny, zokog, pityereg, szipog, bömböl, hüppög, bánat, nyafog
Sarat dagaszt, és megél belőle | fazekas | agyag, korong, máz, kancsó, kemence, tál, cserép, bögre
Tök jó, ha makk is van | kártya | ász, alsó, felső, király, adu, pakli, zöld, osztás
Ágon nő vagy postán jön? | levél | bélyeg, boríték, feladó, címzett, erezet, rügy, lomb, avar
Édes a vége | cukor | kocka, por, vatta, szalon, kristály, nyír, medve, krumpli
Mindegyik elé tölts egy pohárral! | víz | esés, csap, festék, szint, szerelő, torony, gyűjtő, cső
Parkoló, ahol minden ringatózik | kikötő | vitorlás, komp, horgony, matróz, móló, sirály, bója, stég
A végén mindig lapozni kell | könyv | mese, szakács, tan, kifestő, vendég, zseb, jegyző, telefon
Van neki, de sosem töri | fej | káposzta, szög, gyufa, saláta, gombostű, kalapács, csavar, zuhany
Nyomod vagy varrod? | gomb | kabát, lift, kaputelefon, harmonika, ing, mellény, egér, rádió
Úttesten fekszik, szavannán fut | zebra | járda, lámpa, gyalogos, átkelő, sörény, pata, csorda, oroszlán
A tejét vaníliával főzik | madár | fészek, ijesztő, etető, kalitka, távlat, dal, fütty, itató
Ne vedd zokon, ilyen a természete | csíp | csalán, szúnyog, bolha, fagy, paprika, torma, darázs, rák
Zsebkendő egyiknek sem kell | orr | hajó, bakancs, repülő, csónak, papucs, korcsolya, rakéta, kenu
Nem csak a tulipáné hosszú | szár | csizma, nadrág, szemüveg, pipa, pitypang, zokni, körző, meggy
Ó, ió, ció… | vakáció | tábor, lazsálás, fagyi, utazás, pihenés, június, nagyi, kemping
Hetedhét országra szól | lakodalom | vőfély, fátyol, gyűrű, násznép, csokor, csárdás, sátor, hozomány
Háromszor csengetnek, mégsem iskola | színház | függöny, súgó, páholy, díszlet, taps, jelmez, ruhatár, felvonás
Hapci! Egészségedre! | nátha | zsebkendő, láz, tea, orrcsepp, köhögés, méz, hőmérő, sál
Ha ilyen a macska, ne menjen át előtted! | fekete | holló, szén, korom, kátrány, varjú, tus, szurok, párduc
Az első sosem sikerül | palacsinta | serpenyő, kakaó, túró, lekvár, dobás, liszt, szóda, fahéj
Le vele, ha valaki nagyot alkotott! | kalap | gomba, rajzszög, hóember, bűvész, makk, csikós, kémény, juhász
Kőből van, és nagyon türelmes | vár | bástya, árok, lovag, címer, kapu, rom, lőrés, zászló
A végén még nagyot csobban | fürdő | gőz, nap, hab, láb, iszap, hullám, kád, tenger
Mindenütt jó, de legjobb… | otthon | odú, hodály, kaptár, vacok, boly, kotorék, istálló, barlang
A fán is terem, a lámpában is | körte | vackor, csutka, befőtt, kompót, foglalat, izzó, kapcsoló, villany
Sötétben ülsz, és ropogtatsz | mozi | vászon, vetítő, felirat, előzetes, jegy, film, kukorica, szék
Van neki, mégsem ölel | kar | mérleg, egyetem, fotel, daru, csillár, opera, emelő, lemezjátszó
Ki az úr a szemétdombon? | kakas | taréj, sarkantyú, hajnal, kukorékol, tyúk, udvar, csőr, krajcár
Beköltözik az erdő a nappaliba | karácsony | fenyő, dísz, angyal, szaloncukor, jászol, füzér, ajándék, gömb
Leütik, mégsem sértődik meg | billentyű | zongora, laptop, írógép, orgona, fuvola, oboa, pianínó, trombita
Jövőre találkozunk, egy perc múlva! | szilveszter | virsli, naptár, éjfél, himnusz, malac, lencse, duda, álarc
Laksz benne, vagy eszel vele? | villa | kés, tányér, szalvéta, spagetti, erkély, kert, terasz, medence
Most éppen ezt teszed a fejeddel | tör | jég, bors, dió, burgonya, mogyoró, cserép, mandula, kenyér
Huszonketten egy bőrért | foci | kapus, les, szöglet, bíró, csatár, gól, félidő, partjelző
Tente, baba, tente | altató | bölcső, dúdolás, cumi, takaró, álom, ringatás, maci, párna
Hajnalban kel, mint a kenyere | pék | kifli, zsemle, kovász, kemence, cipó, kalács, perec, teknő
Süss fel, nap, fényes nap! | tavasz | hóvirág, rügy, barka, ibolya, olvadás, fecske, nárcisz, március
Kétszer mér, egyszer vág | szabó | cérna, gyűszű, szövet, centi, bélés, öltés, férc, próba
Ezt teszi a virág, és ők is utánozzák | nyílik | ajtó, esernyő, bicska, kagyló, fiók, bolt, cipzár, kiállítás
Nagymama, miért olyan nagy a füled? | farkas | falka, ordas, üvöltés, telihold, vadász, erdő, bárány, étvágy
`,
  },
];
