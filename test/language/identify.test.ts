import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { languageOf } from '../../server/src/language/identify';

const blocksOf = (...sentences: string[]) =>
  new Document(sentences.map((text) => `# ::snt ${text}\n(x / thing)\n`).join('\n'), 'amr').blocks;

describe('the language of a document', () => {
  const cases = {
    'Dogs bark.': 'en',
    'Nobody laughed.': 'en',
    'Omar sneezed twice.': 'en',
    'The troubadour liked the timbre.': 'en',
    'The sommelier decanted the rioja.': 'en',
    'Ho letto The Times ieri sera.': 'it',
    'To je on.': 'und',
    'Birds sing. Rain falls. Tom runs.': 'en',
    'Pes štěká. Kočka spí. Je to tak.': 'cs',
    'No tengo hambre.': 'es',
    '雨停了，孩子们出去玩。': 'zh',
    'Tɨxʼaa wóóhtsʼi kwaʼnɨɨ ʼóóxɨ.': 'und',
  };
  for (const [text, language] of Object.entries(cases)) {
    it(`is ${language} for ${text}`, async () => assert.equal(await languageOf(text), language));
  }

  it('is that of most of the sentences, whatever the first ones are in', async () => {
    const english = Array<string>(10).fill('This is the title page of our collection.');
    const czech = Array<string>(60).fill('Večer jsme se vrátili domů přes les.');
    assert.equal(await languageOf(blocksOf(...english, ...czech, 'Ano.')), 'cs');
  });

  it("is the project's where it names one, in its shortest code", async () => {
    assert.equal(await languageOf('The rain has stopped.', 'arp'), 'arp');
    assert.equal(await languageOf('Prší.', 'eng'), 'en');
  });

  it('is English for graphs without words', async () => {
    assert.equal(await languageOf(new Document('(d / dog)', 'amr').blocks), 'en');
  });
});
