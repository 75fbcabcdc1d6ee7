import assert from 'node:assert/strict';
import { join } from 'node:path';
import { mock } from 'node:test';
import { OnnxInference } from '../../server/src/host/inference/onnx';
import { InferencePool } from '../../server/src/host/inference/pool';
import { bundlePath, MODELS_FOLDER } from '../../server/src/host/installation';
import { parseWords } from '../../server/src/language/parser';
import { folderWith } from '../support/cli';

const inference = new OnnxInference({ folder: MODELS_FOLDER });
const WORDS = ['The', 'children', 'stared', 'at', 'the', 'boxes', 'and', 'swam', '.'];

describe('the parser', () => {
  it('gives tags, lemmas, features and a tree', async () => {
    const { words } = await parseWords(inference, WORDS);
    assert.equal(words.map(({ lemma }) => lemma).join(' '), 'the child stare at the box and swim .');
    assert.deepEqual(
      words.map(({ head }) => head),
      [1, 2, -1, 5, 5, 2, 7, 2, 2],
    );
    assert.deepEqual([words[1].relation, words[1].features.Number, words[2].features.Tense], ['nsubj', 'Plur', 'Past']);
  });
});

describe('a model that cannot load', () => {
  it('is named, with the cause, and reported once', async () => {
    const states = [];
    const folder = folderWith({ 'broken.onnx': 'not a model' });
    const broken = new OnnxInference({ folder, onStatus: ({ state }) => states.push(state) });
    await assert.rejects(broken.run('broken', {}), { fault: 'damaged', message: /broken\.onnx is damaged/ });
    await assert.rejects(broken.run('broken', {}), { fault: 'damaged' });
    assert.deepEqual(states, ['loading', 'failed']);
    await assert.rejects(broken.run('absent', {}), { fault: 'missing', message: /absent\.onnx is missing/ });
  });
});

describe('a model that lacks an output', () => {
  for (const name of ['sense', 'role']) {
    it(`is called damaged, without "${name}"`, async () => {
      const lacking = new OnnxInference({ folder: MODELS_FOLDER });
      lacking.run = async (model, inputs) =>
        Object.fromEntries(Object.entries(await inference.run(model, inputs)).filter(([key]) => key !== name));
      await assert.rejects(parseWords(lacking, WORDS), { fault: 'damaged', message: new RegExp(`"${name}"`) });
    });
  }
});

describe('a pool of processes', () => {
  const options = { script: bundlePath('worker'), folder: MODELS_FOLDER, processes: 2, groupSize: 2 };

  it('gives each sentence the numbers that it gets alone, whatever else is under way', async () => {
    const pool = new InferencePool(options);
    // The last four have as many pieces, in different numbers of words and predicates.
    const alike = ['gulls', 'It is', 'Run home', 'unsent'].map((text) => text.split(' '));
    const sentences = [...WORDS.map((_, at) => WORDS.slice(at)), WORDS.toReversed(), ...alike];
    const run = mock.method(pool, 'run');
    const parses = await Promise.all(sentences.map((words) => parseWords(pool, words)));
    assert.ok(run.mock.calls.some((call) => call.arguments[1].pieces.dims[0] >= alike.length));
    for (const [at, words] of sentences.entries()) assert.deepEqual(parses[at], await parseWords(inference, words));
  });

  it('gives an error to the request that caused it, and answers the others', async () => {
    const pool = new InferencePool({ ...options, processes: 1 });
    const [before, failed, after] = [pool.pieces(['a']), pool.run('absent', {}), pool.pieces(['b'])];
    await assert.rejects(failed, { fault: 'missing' });
    assert.deepEqual([await before, await after], [await inference.pieces(['a']), await inference.pieces(['b'])]);
  });

  it('fails all that waits on a process that dies, and starts another', async () => {
    const folder = folderWith({
      'mortal.cjs': `process.on('message', ({ words }) => words.length ? process.send({ kind: 'result', value: [[1]] }) : process.exit());`,
    });
    const states = [];
    const onStatus = ({ state }) => states.push(state);
    const pool = new InferencePool({ ...options, script: join(folder, 'mortal.cjs'), onStatus });
    await Promise.all([[], ['a']].map((words) => assert.rejects(pool.pieces(words), { fault: 'worker' })));
    assert.deepEqual(await pool.pieces(['a']), [[1]]);
    assert.deepEqual(states, ['failed']);
  });
});
