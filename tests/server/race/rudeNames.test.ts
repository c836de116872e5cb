import { expect, test } from 'vitest';
import { mayBeRude } from '../../../src/server/race/rudeNames.ts';

const namesIn = (text: string) => text.trim().split(/\s*[,\n]\s*/);

test('rude names are held, in three languages and under the usual disguises', () => {
  const rude = namesIn(`
    Wanker, FuckYou, sh1t, Niggers, Pakis, Spics, Coons, Nazis, Faggots, Trannies, Dagoes, BigCock, f u c k, F.U.C.K.
    wan-ker, fuuuck, ｆｕｃｋ, fu\u200Dck, a$$, Nazi88, big_cock, KKK, Hitler, Tossers, b1tch
    Kurva, KURVÁK, kuuurva, k u r v a, Lófasz, Faszfej, G3ci, Seggfej, szarházi, Köcsög, Bazdmeg
    8itch, ni99er, 8uzi, 9eci, kisköcsög, nagypöcs, Lószar, Büdös zsidó, Hülye cigány
    মাগি, বোকাচোদা, খানকির ছেলে, শালার পো, বাল, Madarchod`);
  expect(rude.filter((name) => !mayBeRude(name))).toEqual([]);
});

test('real names that only look like them pass', () => {
  const real = namesIn(`
    Cassie, Dickens, Hancock, Ana Lopez, Chris Hitchens, Bob, Titus, Foster, Connor, Essex, Bass
    Nazia, Pakize, Mongomery, Homer, Ignacio, Mészáros, Balázs, Kurt, Anna, Zoë, Player 1, McCoy, Császár, Anna98, Eli 1989
    বালক, পোদ্দার, শালিনী, রহমান, বিশ্বজিৎ, 🦊`);
  expect(real.filter(mayBeRude)).toEqual([]);
});
