import assert from 'node:assert/strict';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { MODELS_FOLDER } from '../../server/src/host/installation';
import { parseWords } from '../../server/src/language/parser';
import type { Word } from '../../server/src/language/word';

const inference = new OnnxInference({ folder: MODELS_FOLDER });
const read = async (text: string) => (await parseWords(inference, text.split(' '))).words;
const find = (words: readonly Word[], form: string) => words.find((word) => word.form === form);

/** Such as `replace-01 ARG0=He ARG1=it`. */
async function proposition(text: string, form: string): Promise<string> {
  const words = await read(text);
  const { senses, arguments: found } = find(words, form).predicate;
  const numbered = found.filter(({ roles }) => /^ARG\d/.test(roles[0].value));
  return [senses[0].value, ...numbered.map(({ word, roles }) => `${roles[0].value}=${words[word].form}`)].join(' ');
}

describe('senses and arguments', () => {
  for (const [text, form, expected] of [
    ['He replaced it .', 'replaced', 'replace-01 ARG0=He ARG1=it'],
    ['The valve was replaced with a plug .', 'replaced', 'replace-01 ARG1=valve ARG2=plug'],
    ['The ice melted .', 'melted', 'melt-01 ARG1=ice'],
    ['She runs a bakery .', 'runs', 'run-01 ARG0=She ARG1=bakery'],
    ['He gave the plan up .', 'gave', 'give-up-07 ARG0=He ARG1=plan'],
    ['The nurse tried to open the window .', 'open', 'open-01 ARG0=nurse ARG1=window'],
    ['I lost the book that you bought .', 'bought', 'buy-01 ARG1=book ARG0=you'],
    ['Their decision to leave surprised us .', 'decision', 'decide-01 ARG0=Their ARG1=leave'],
    ['The child is afraid of geese .', 'afraid', 'fear-01 ARG0=child ARG1=geese'],
    ['They reorganised the library .', 'reorganised', 'reorganize-01 ARG0=They ARG1=library'],
  ]) {
    it(`${expected}: ${text}`, async () => assert.equal(await proposition(text, form), expected));
  }

  it('counts words from the start of the text, in a later sentence too', async () => {
    const text = 'It rained . The farmer sold her tractor .';
    assert.equal(await proposition(text, 'sold'), 'sell-01 ARG0=farmer ARG1=tractor');
    const words = await read(text);
    assert.equal(words[find(words, 'her').antecedents[0].value].form, 'farmer');
  });

  it('copes with a sentence that has no predicate, or a word that names a property of every object', async () => {
    assert.deepEqual(await read('?').then((words) => words.map(({ predicate }) => predicate)), [undefined]);
    assert.equal((await read('The constructor of __proto__ left .')).length, 6);
  });
});

describe('what else is read of a word', () => {
  it('types names', async () => {
    const words = await read('Ingrid flew from Lisbon to Peru for Siemens .');
    assert.deepEqual(
      ['Ingrid', 'Lisbon', 'Peru', 'Siemens'].map((form) => find(words, form).nameTypes[0].value),
      ['person', 'city', 'country', 'company'],
    );
  });

  it('tells events from things, and gives their aspects', async () => {
    const words = await read('The baker knows that the guests are dancing , and he cancelled the meeting .');
    const events = words.filter(({ upos, event }) => /VERB|NOUN/.test(upos) && event.probability > 0.5);
    assert.deepEqual(
      events.map(({ form, event }) => `${form} ${event.aspects[0].value}`),
      ['knows state', 'dancing activity', 'cancelled performance', 'meeting process'],
    );
  });

  it('tells the time of a clause from its cause', async () => {
    const relation = async (text: string, form: string) => find(await read(text), form).clauseRelations[0].value;
    assert.equal(await relation('She waved as the ferry left .', 'left'), 'time');
    assert.equal(await relation('We stayed home , as the road was icy .', 'icy'), 'cause');
  });
});
