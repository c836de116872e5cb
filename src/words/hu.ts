import type { WordList } from '../domain/game/deck.ts';

/** Model-written. Challenge links depend on every word and its place: see docs/reference/formats.md. */
export const list: WordList = {
  themes: {
    animals: `
      bagoly bálna bárány béka bivaly bocs bogár borjú borz cápa cinege csibe csiga csikó darázs
      delfin denevér egér elefánt farkas fecske flamingó fóka galamb gepárd giliszta gólya
      gorilla hangya harkály hattyú hernyó hiúz hörcsög jegesmedve kacsa kakas katica kecske
      kenguru kígyó koala krokodil kutya lajhár láma lepke liba macska madár majom malac medve
      méhecske mókus nyúl oroszlán panda papagáj páva pingvin polip ponty pulyka róka rozmár
      sirály strucc szamár szúnyog teknős teve tigris tücsök vakond varjú veréb vidra víziló
      zebra zsiráf`,
    food: `
      áfonya alma ananász banán barack befőtt bejgli borsó brokkoli burgonya citrom cukor
      cseresznye csokoládé dinnye ebéd eper fagylalt fahéj fánk fasírt főzelék gesztenye gofri
      gomba gombóc gulyás gyümölcs hagyma joghurt kakaó kalács káposzta karalábé karfiol keksz
      kenyér kifli kivi kókusz körte kukorica lángos lekvár lencse leves limonádé liszt málna
      mandarin mandula mazsola meggy mogyoró mustár narancs palacsinta paprika paradicsom perec
      pirítós pizza pogácsa puding reggeli répa retek rétes rizs sajt saláta sonka spenót
      sütemény szendvics szilva szőlő tejföl tészta torta túró uborka uzsonna vacsora zsemle`,
    nature: `
      akác árnyék barlang bokor bolygó búza csepp csillag domb erdő évszak felhő fenyő folyó
      forrás föld fűzfa gyökér hajnal harmat hegy hold homok hópehely hóvirág hullám ibolya
      jégcsap kagyló kaktusz kavics levegő levél liliom lóhere lomb mező moha nádas napfény
      napraforgó nárcisz nyár nyírfa óceán orgona pálma part patak pipacs pitypang pocsolya
      rózsa rügy sivatag szél szellő sziget szikla szirom szivárvány tavasz tenger tisztás toboz
      tölgy tulipán üstökös vihar villám virág vízesés völgy vulkán zápor zivatar`,
    home: `
      ablak ajtó anya asztal bögre bölcső bútor cipő család csizma dívány ebédlő edény erkély
      fazék fésű fiók fogas fogkefe fotel függöny garázs gomb gyerek gyertya kabát kalap kamra
      kanál kanapé kancsó kapu kémény kerítés kert kesztyű kilincs konyha kosár kötény kulcs
      lámpa lépcső létra nadrág nagymama nagypapa nővér padlás padló paplan papucs párna pince
      pizsama pohár polc póló pulóver ruha sapka seprű szandál szappan szék szekrény szoba
      szoknya szőnyeg takaró tányér testvér tető törölköző tükör unoka váza villa vödör zokni
      zuhany`,
    play: `
      ábécé barát betű búgócsiga bújócska ceruza csapat csúszda dallam dolgozat dominó ecset
      érem festék foci fogócska furulya futás fuvola füzet gitár gyurma hárfa hegedű hinta
      hóember homokozó iskola játék jelmez kártya kirakó kocka korcsolya kórus kotta könyv körző
      kréta labda lecke léggömb matrica mese mondóka olló olvasás óvoda papír radír ragasztó
      rajz rejtvény robot roller sakk sárkány síelés szánkó színező szünet tábla tánc táska
      tenisz térkép toll tolltartó torna trombita úszás vakáció vers verseny vonalzó zene
      zongora`,
    town: `
      állatkert állomás asztalos autó bank bicikli bohóc bolt busz cirkusz cukrász cukrászda
      csónak daru eladó énekes étterem falu festő fodrász fogorvos gyár hajó helikopter iroda
      járda játszótér juhász kalauz kamion kastély kenu kertész kikötő komp kórház kőműves
      könyvtár malom megálló mentő mérnök metró mozdony mozi múzeum orvos palota park patika
      pékség piac pilóta pincér posta postás rendőr repülő stadion strand szabó szakács szálloda
      szerelő színész színház szobor szökőkút tanár tanya taxi teherautó templom torony traktor
      tűzoltó uszoda utca űrhajó űrhajós város vasút villamos vitorlás vonat`,
  },
  blocked: `
    anusz ánusz anyad anyád basz bassz bazd bazmeg bazz buzi cici csicska csocs csöcs dildo
    dildó fasz fassz fing fos fuck futyi fütyi geci gecó hugy húgy idiota idióta kocsog köcsög
    kuki kúr kurv lotyo lotyó maszturb naci náci neger néger nigger nuni orgazmus orgia pedofil
    penisz pénisz picsa picsá pina porno pornó pöcs punci ribanc ringyo ringyó rohadt segg
    sperma szar szex szopás szopd vagina`,
};
