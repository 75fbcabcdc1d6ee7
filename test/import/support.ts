import { block } from '../support/server';

const item = (type: string, text: string, lang = 'en') => `<item type="${type}" lang="${lang}">${text}</item>`;

/** From `form/gloss/category` for each morpheme. */
const word = (form: string, ...morphemes: string[]) => {
  const morphs = morphemes.map((morpheme) => {
    const [text, gloss, category = ''] = morpheme.split('/');
    return `<morph>${item('txt', text, 'qaa')}${item('gls', gloss)}${item('msa', category)}</morph>`;
  });
  return `<word>${item('txt', form, 'qaa')}<morphemes>${morphs.join('')}</morphemes></word>`;
};

const phrase = (number: number, translation: string, ...words: string[]) =>
  `<phrase>${item('segnum', `${number}`)}<words>${words.join('\n')}<word>${item('punct', '.')}</word></words>${item('gls', translation, 'en-GB')}</phrase>`;

const text = (title: string, ...phrases: string[]) =>
  `<interlinear-text>${item('title', title)}<paragraphs><paragraph><phrases>${phrases.join('\n')}</phrases></paragraph></paragraphs></interlinear-text>`;

/** Two texts in a made-up language. */
export const FLEX = `<?xml version="1.0" encoding="utf-8"?>
<document version="2">
${text(
  'Lake',
  phrase(
    1,
    'I went by boat &amp; rowed.',
    word('Nakuru', 'na-/1SG', 'kuru/go by/v'),
    word('tapumi', 'tapu/boat/n', '-mi/INS'),
    word('osa'),
  ),
  phrase(
    2,
    'They went by canoe.',
    word('Tikuru', 'ti-/3PL', 'kuru/go by/v'),
    word('wakami', 'waka/canoe/n', '-mi/INS'),
  ),
)}
${text('Rain: 1', phrase(1, 'It rains.', word('Sumi', 'sumi/rain/v')))}
</document>
`;

/** From `form/gloss` for each morpheme, with ` | ` between the words. */
export function glossed(number: number, line: string, translation = '', graph = '', alignment = '') {
  const words = line.split(' | ').map((word) => word.split(' ').map((morpheme) => morpheme.split('/')));
  const row = (at: number) => words.map((morphemes) => morphemes.map((parts) => parts[at]).join(' ')).join('  ');
  const lines = `Morphemes: ${row(0)}\nMorpheme Gloss (en): ${row(1)}\n${translation && `Sentence Gloss (en): ${translation}\n`}`;
  const forms = words.map((morphemes) => morphemes.map(([form]) => form.replace(/-/g, '')).join(''));
  return block(number, forms.join(' '), graph, alignment).replace(/^Words:.*\n/m, `$&${lines}`);
}
