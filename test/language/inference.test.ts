import assert from 'node:assert/strict';
import { join } from 'node:path';
import { InferenceWorker } from '../../server/src/host/inference/inference-worker';
import { OnnxInference } from '../../server/src/host/inference/onnx';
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

describe('the inference worker', () => {
  let worker: InferenceWorker;
  afterEach(() => worker.close());

  it('gives the very numbers that the command line gets', async () => {
    worker = new InferenceWorker({ script: bundlePath('worker'), folder: MODELS_FOLDER, threads: 2 });
    const [, parse] = await Promise.all([['Hello'], WORDS].map((words) => parseWords(worker.at('bulk'), words)));
    assert.deepEqual(parse, await parseWords(inference, WORDS));
  });

  it('answers the cursor before bulk work that is waiting', async () => {
    worker = new InferenceWorker({ script: bundlePath('worker'), folder: MODELS_FOLDER });
    const order = [];
    const priorities = ['bulk', 'bulk', 'bulk', 'cursor'] as const;
    await Promise.all(
      priorities.map((priority) =>
        worker
          .at(priority)
          .pieces(['a'])
          .then(() => order.push(priority)),
      ),
    );
    assert.deepEqual(order, ['bulk', 'cursor', 'bulk', 'bulk']);
  });

  it('reports a process that dies, and starts another', async () => {
    const folder = folderWith({
      'mortal.cjs': `process.on('message', ({ words }) => words.length ? process.send({ kind: 'result', value: [[1]] }) : process.exit());`,
    });
    const states = [];
    worker = new InferenceWorker({
      script: join(folder, 'mortal.cjs'),
      folder,
      onStatus: ({ state }) => states.push(state),
    });
    await assert.rejects(worker.at('cursor').pieces([]), { fault: 'worker' });
    assert.deepEqual(await worker.at('cursor').pieces(['a']), [[1]]);
    assert.deepEqual(states, ['failed']);
  });

  it('finishes the run in hand when it is closed, and turns the rest away', async () => {
    worker = new InferenceWorker({ script: bundlePath('worker'), folder: MODELS_FOLDER });
    const results = Promise.allSettled([worker.at('bulk').pieces(['a']), worker.at('bulk').pieces(['b'])]);
    await worker.close();
    assert.deepEqual(
      (await results).map(({ status }) => status),
      ['fulfilled', 'rejected'],
    );
  });
});
