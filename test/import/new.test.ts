import assert from 'node:assert/strict';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { folderWith, umr } from '../support/cli';
import { FLEX } from './support';

describe('umr new', () => {
  const words = (input: string, ...options: string[]) =>
    Array.from(umr(['new', ...options, '-'], { input }).stdout.matchAll(/^Words: +(.*)/gm), ([, line]) =>
      line.replace(/ +/g, ' '),
    );

  it('finds English sentences across wrapped lines, under a title', () => {
    const text = '\ufeffThe Ferry\r\nDr. Lund didn’t wait for the\r\nferry. She rowed!\r\n';
    assert.deepEqual(words(text), ['The Ferry', 'Dr. Lund did n’t wait for the ferry .', 'She rowed !']);
  });

  it('keeps apostrophes and hyphens inside the words of other languages', () => {
    assert.deepEqual(words("“Ha'e, ’ání-go hé3'?” Kø 3,5."), ["“ Ha'e , ’ání-go hé3' ? ”", 'Kø 3,5 .']);
  });

  it('ends no sentence at a title, an ordinal or a closing guillemet', () => {
    assert.deepEqual(words('Mr. Smith met Dr. Jones.'), ['Mr. Smith met Dr. Jones .']);
    assert.deepEqual(words('Dr. Müller kam am 3. Mai. Er ging.'), ['Dr. Müller kam am 3. Mai .', 'Er ging .']);
    assert.deepEqual(words('« Bonjour ! » dit-il.'), ['« Bonjour ! » dit-il .']);
    assert.deepEqual(words('To je pes. Ne-li víc.'), ['To je pes .', 'Ne-li víc .']);
    assert.deepEqual(words('1. The boy rowed.'), ['1 . The boy rowed .']);
  });

  it('refuses CoNLL-U whose tabs have become spaces', () => {
    assert.match(umr(['new', '-'], { input: '1 Hi hi INTJ _ _ 0 root _ _\n' }).stderr, /need tabs/);
  });

  it('segments scripts that have no spaces', () => {
    assert.deepEqual(
      words('我们今天回家。你呢？').map((line) => line.split(' ').length > 2),
      [true, true],
    );
  });

  it('keeps tokenised lines as they are', () => {
    assert.deepEqual(words("it's  here. Yes\nno\n", '--tokenized'), ["it's here. Yes", 'no']);
  });

  it('reads CoNLL-U, with its ids and word classes', () => {
    const row = (id, form, tag) => `${id}\t${form}\t_\t${tag}\t_\t_\t0\t_\t_\t_\n`;
    const input = `# sent_id = a-1\n# text = Al mar\n${row('1-2', 'Al', '_')}${row(1, 'A', 'ADP')}${row(2, 'el', 'DET')}${row(3, 'mar', 'NOUN')}\n`;
    assert.match(
      umr(['new', '-'], { input }).stdout,
      /sent_id = a-1\n# :: snt1\n.*\nWords: +A +el +mar\nPart of Speech: ADP DET NOUN\n/,
    );
  });

  it('gives a document without errors, and never overwrites a file', () => {
    const cwd = folderWith({ 'a.txt': 'The gulls slept. We rowed.' });
    assert.equal(umr(['new', 'a.txt', '--out', 'a.umr'], { cwd }).status, 0);
    assert.equal(umr(['check', '--format', 'json', 'a.umr'], { cwd }).stdout.trim(), '[]');
    assert.equal(umr(['new', 'a.txt', '--out', 'a.txt'], { cwd }).status, 2);
    assert.equal(readFileSync(`${cwd}/a.txt`, 'utf8'), 'The gulls slept. We rowed.');
  });

  it('knows the abbreviations of the language', () => {
    assert.deepEqual(words('Včera přišel tzv. Velký bratr. Mgr. Nováková už odešla domů.'), [
      'Včera přišel tzv. Velký bratr .',
      'Mgr. Nováková už odešla domů .',
    ]);
    assert.deepEqual(words('Vrátíme se až k 24. říjnu.'), ['Vrátíme se až k 24. říjnu .']);
    assert.deepEqual(words('Ada left the U.S. He stayed.'), ['Ada left the U.S .', 'He stayed .']);
    assert.deepEqual(words('Hier soir, M. Morel est venu chez nous.'), ['Hier soir , M. Morel est venu chez nous .']);
  });

  it('splits inside a quotation, and leaves each mark with its sentence', () => {
    assert.deepEqual(words('"Row on. It is late." She nodded. "Why?" I asked.'), [
      '" Row on .',
      'It is late . "',
      'She nodded .',
      '" Why ? " I asked .',
    ]);
    assert.deepEqual(words('„Prší. Zůstaň doma.“ Pak odešel do lesa.'), [
      '„ Prší .',
      'Zůstaň doma . “',
      'Pak odešel do lesa .',
    ]);
    assert.deepEqual(words("wóx' teʼɨɨ. 'óóh nɨʼéé."), ["wóx' teʼɨɨ .", "'óóh nɨʼéé ."]);
  });

  it("takes the project's language over its own guess", () => {
    const cwd = folderWith({ 'umr.json': '{ "language": "mi" }', 'a.txt': "They can't row." });
    assert.match(umr(['new', 'a.txt'], { cwd }).stdout, /They +can't +row/);
  });

  it('keeps every letter of a long run without spaces', () => {
    const text = 'เรือลำเล็กแล่นไปในทะเล'.repeat(200);
    assert.deepEqual(words(text), [Array(200).fill(words('เรือลำเล็กแล่นไปในทะเล')[0]).join(' ')]);
  });

  const refusals = {
    '<?xml version="1.0"?>\n<ANNOTATION_DOCUMENT AUTHOR=""></ANNOTATION_DOCUMENT>': /ELAN.*Export As/,
    '<html><body>The gulls slept.</body></html>': /XML or HTML/,
    '{\\rtf1 The gulls slept.}': /formatted document/,
    '\\lx tapu\n\\ge boat\n': /no \\tx lines/,
    '<document><interlinear-text><paragraphs>': /cut short/,
    '1\tHi\thi\tINTJ\t_\t_\t0\troot\t_\t_\n2\t!\t!\n': /line 2 has 3 columns/,
  };
  for (const [input, cause] of Object.entries(refusals)) {
    it(`refuses, with ${cause}`, () => {
      const { status, stdout, stderr } = umr(['new', '-'], { input });
      assert.deepEqual([status, stdout], [2, '']);
      assert.match(stderr, cause);
    });
  }
});

/** The token blocks, without their padding. */
const headers = (text: string) =>
  text
    .split(/^#{80}\n/m)
    .slice(1)
    .map((block) =>
      block
        .split('\n\n')[0]
        .replace(/^(?:Index|# :: snt).*\n/gm, '')
        .replace(/ +/g, ' ')
        .split('\n'),
    );
const imported = (input: string) => headers(umr(['new', '-'], { input }).stdout);

describe('umr new, from CoNLL-U', () => {
  it('keeps lemmas, features, glosses and the tree, and forms with spaces', () => {
    const input = `# text = Vi 10 000
# text_en = I saw 10,000
1	Vi	ver	VERB	_	Person=1|Tense=Past	0	root	_	Gloss=I.saw
2	10 000	10 000	NUM	_	_	1	obj	_	_
`;
    assert.deepEqual(imported(input), [
      [
        '# ::lemmas ver 10_000',
        '# ::features Person=1|Tense=Past _',
        '# ::tree 0:root 1:obj',
        '# Sentence: Vi 10 000',
        'Words: Vi 10_000',
        'Word Gloss (en): I.saw _',
        'Part of Speech: VERB NUM',
        'Sentence Gloss (en): I saw 10,000',
      ],
    ]);
  });

  it('reads the columns that CoNLL-U Plus names', () => {
    const input = '# global.columns = ID FORM HEAD DEPREL MWE\n1\tLlueve\t0\troot\t*\n2\tya\t1\tadvmod\t*\n';
    assert.deepEqual(imported(input), [['# ::tree 0:root 1:advmod', 'Words: Llueve ya']]);
  });
});

describe('umr new, from FLEx', () => {
  it('puts morphemes, glosses, categories and translations on their lines', () => {
    assert.deepEqual(imported(FLEX)[0], [
      '# meta-info :: sent_id = Lake-1',
      'Words: Nakuru tapumi osa .',
      'Morphemes: na- kuru tapu -mi osa .',
      'Morpheme Gloss (en): 1SG go.by boat INS _ .',
      'Morpheme Category: _ v n _ _ .',
      'Sentence Gloss (en): I went by boat & rowed.',
    ]);
  });

  it('lines the glosses up under their words', () => {
    const { stdout } = umr(['new', '-'], { input: FLEX });
    const columnOf = (item: string) =>
      stdout
        .split('\n')
        .find((line) => line.includes(item))
        .indexOf(item);
    assert.deepEqual([columnOf('waka -mi'), columnOf('canoe INS')], [columnOf('wakami'), columnOf('wakami')]);
  });

  it('writes a file for each text, and none if one exists', () => {
    const cwd = folderWith({ 'tales.flextext': FLEX });
    assert.equal(umr(['new', 'tales.flextext', '--out', 'out'], { cwd }).status, 0);
    assert.deepEqual(readdirSync(`${cwd}/out`), ['tales-Lake.umr', 'tales-Rain-1.umr']);
    assert.equal(umr(['check', '--format', 'json', 'out'], { cwd }).stdout.trim(), '[]');
    rmSync(`${cwd}/out/tales-Lake.umr`);
    assert.equal(umr(['new', 'tales.flextext', '--out', 'out'], { cwd }).status, 2);
    assert.deepEqual(readdirSync(`${cwd}/out`), ['tales-Rain-1.umr']);
  });
});

describe('umr new, from Toolbox', () => {
  const expected = [
    '# meta-info :: sent_id = lake.001',
    '# \\nt Told twice.',
    'Words: Nákuru tapuosa , wei .',
    'Morphemes: ná- kuru tapu osa , wei .',
    'Morpheme Gloss (en): 1SG- go.by boat big , then .',
    'Sentence: Nákuru tapuosa, wei.',
    'Sentence Gloss (en): Then I went by ship.',
  ];
  const record = (text: string, morphemes: string) =>
    `\\_sh v3.0  400  Text\n\n\\id Lake\n\\ref lake.001\n\\tx ${text}\n\\mb ${morphemes}\n\\ge 1SG- go by boat big\n\n` +
    '\\tx wei.\n\\mb wei\n\\ge then\n\n\\ft Then I went\nby ship.\n\\nt Told twice.\n';

  it('reads columns, over several bundles', () => {
    assert.deepEqual(imported(record('Nákuru     tapuosa,', 'ná-  kuru  tapu osa').replaceAll('\n', '\r\n')), [
      expected,
    ]);
  });

  it('reads columns that were counted in bytes', () => {
    assert.deepEqual(imported(record('Nákuru    tapuosa,', 'ná- kuru  tapu osa')), [expected]);
  });

  it('goes by spelling where the columns are lost', () => {
    const [lines] = imported('\\ref 1\n\\tx tapuosa wei\n\\mb tapu osa wei\n\\ge boat big then\n');
    assert.equal(lines[3], 'Morpheme Gloss (en): boat big then');
    assert.match(umr(['new', '-'], { input: '\\tx wei tapuosa\n\\mb wei tapu osa\n' }).stdout, /wei {2}tapu osa/);
  });
});
