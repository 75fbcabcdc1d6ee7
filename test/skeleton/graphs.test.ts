import assert from 'node:assert/strict';
import fc from 'fast-check';
import { suggestSkeleton, suggestSkeletons, TextRefused } from '../../server/src/skeleton';
import { REPORTS } from '../../server/src/skeleton/reports';
import { SEEDED } from '../support/graphs';
import { errorsIn, graphOf, inference, skeletonOf } from './support';

describe('a skeleton in AMR', () => {
  const cases = {
    'The girl laughed.': '(l / laugh-01 :ARG0 (g / girl))',
    'The cake was eaten by the dog.': '(e / eat-01 :ARG0 (d / dog) :ARG1 (c / cake))',
    'The vase broke.': '(b / break-01 :ARG1 (v / vase))',
    'She gave the boy a book.': '(g / give-01 :ARG0 (s / she) :ARG1 (b / book) :ARG2 (b2 / boy))',
    'I want to sell my boat.': '(w / want-01 :ARG0 (i / i) :ARG1 (s / sell-01 :ARG0 i :ARG1 (b / boat :poss i)))',
    'The boy sang and danced.': '(a / and :op1 (s / sing-01 :ARG0 (b / boy)) :op2 (d / dance-01 :ARG0 b))',
    'We can’t swim.': '(p / possible-01 :polarity - :ARG1 (s / swim-01 :ARG0 (w / we)))',
    'Anna Berg smiled.': '(s / smile-01 :ARG0 (p / person :name (n / name :op1 "Anna" :op2 "Berg")))',
    'I saw the man who laughed.': '(s / see-01 :ARG0 (i / i) :ARG1 (m / man :ARG0-of (l / laugh-01)))',
    'What did you eat?': '(e / eat-01 :ARG0 (y / you) :ARG1 (a / amr-unknown))',
    'The dog is under the table.': '(b / be-located-at-91 :ARG1 (d / dog) :ARG2 (u / under :op1 (t / table)))',
    'He did not eat, nor did he sleep.':
      '(a / and :op1 (e / eat-01 :ARG0 (h / he) :polarity -) :op2 (s / sleep-01 :ARG0 h :polarity -))',
    'He is a doctor.': '(d / doctor :domain (h / he))',
    'It rained. We laughed.': '(m / multi-sentence :snt1 (r / rain-01) :snt2 (l / laugh-01 :ARG0 (w / we)))',
    'I laughed. "': '(l / laugh-01 :ARG0 (i / i))',
    'We will swim unless it rains.': '(s / swim-01 :ARG0 (w / we) :condition (r / rain-01 :polarity -))',
  };
  for (const [text, graph] of Object.entries(cases)) {
    it(text, async () => assert.equal(await graphOf(text), graph));
  }

  it('is the same however the accents and quotes are typed', async () => {
    const graph = await graphOf("José didn't like the café.");
    assert.match(graph, /"José"/);
    assert.equal(await graphOf('José didn’t\tlike the café.'.normalize('NFD')), graph);
  });
});

describe('a skeleton in UMR', () => {
  it('has numbered variables, UMR’s roles and pronouns, and alignments', async () => {
    const { graph, alignments } = await skeletonOf('We sang in the garden after the guests arrived.', {
      dialect: 'umr',
      variablePrefix: 's7',
      avoid: ['s7s'],
    });
    assert.match(graph, /^\(s7s2 \/ sing-01\s+:ARG0 \(s7p \/ person\s+:refer-person 1st\s+:refer-number plural\)/);
    assert.match(graph, /:place \(s7g \/ garden\)/);
    assert.match(graph, /:temporal \(s7a \/ after/);
    assert.deepEqual(alignments, ['s7s2: 2-2', 's7p: 1-1', 's7g: 5-5', 's7a: 6-6', 's7a2: 9-9', 's7g2: 8-8']);
  });

  it('gives a repeated word a node each time', async () => {
    const { alignments } = await skeletonOf('Cats chase cats', { dialect: 'umr' });
    assert.deepEqual(alignments, ['s1c: 2-2', 's1c2: 1-1', 's1c3: 3-3']);
  });

  it('counts the words of a Words line, even where one holds two tokens', async () => {
    const { alignments } = await skeletonOf('They didn’t eat bread.', { dialect: 'umr', alignTo: 'words' });
    assert.deepEqual(alignments, ['s1e: 3-3', 's1p: 1-1', 's1b: 4-4']);
  });

  it('offers each event’s aspect and modal strength as choices', async () => {
    const { snippet } = await skeletonOf('The girl broke the window.', { dialect: 'umr' });
    assert.match(snippet, /:aspect \$\{\d+\|performance,/);
    assert.match(snippet, /:modal-strength \$\{\d+\|full-affirmative,/);
  });

  it('takes the modal strength from a modal word', async () => {
    assert.match(await graphOf('He might be a spy.', { dialect: 'umr' }), /:modal-strength neutral-affirmative/);
    assert.match(await graphOf('We have to leave.', { dialect: 'umr' }), /:modal-strength partial-affirmative/);
  });

  it('offers :cause and :reason as a choice', async () => {
    const { snippet } = await skeletonOf('She cried because he lied.', { dialect: 'umr' });
    assert.match(snippet, /\$\{\d+\|(:cause,:reason|:reason,:cause)\|\}/);
  });
});

describe('any text', () => {
  // prettier-ignore
  const words = fc.constantFrom(
    'if', 'because', 'the', 'more', 'than', 'and', 'but', 'that', 'who', 'as', 'not', 'to', 'is', 'had', 'she', 'his', 'I',
    'friend', 'left', 'sees', 'running', 'faster', 'Anna', 'May', '3', '1,5', ',', '.', '?', '"', '(', ')', '-', ':ARG0',
    '$', '${1:x}', '\\', '}', '|', '/', '#', '~e.1', 'constructor', '__proto__', 's1p', '🚣', '\u200b', '[SEP]',
  );
  const texts = fc.array(words, { minLength: 1, maxLength: 14 }).map((list) => `We know ${list.join(' ')}`);

  /** What an editor inserts when every tab stop is accepted. */
  const accepted = (snippet: string) =>
    snippet.replace(/\\(.)|\$\{\d+[:|]([^,|}]*)[^}]*\}|\$/g, (_, escaped, first) => escaped ?? first ?? '<variable>');

  it('gives a graph without errors, and a snippet that spells the same graph', () =>
    fc.assert(
      fc.asyncProperty(texts, fc.constantFrom('amr', 'umr'), fc.boolean(), async (text, dialect, tokenized) => {
        const options = { dialect, tokenized };
        const skeleton = await suggestSkeleton(text, inference, options);
        fc.pre(!(skeleton instanceof TextRefused));
        assert.equal(accepted(skeleton.snippet), skeleton.graph);
        assert.deepEqual(errorsIn(await REPORTS.text.print({ text, number: 1 }, inference, options), dialect), []);
      }),
      { ...SEEDED, numRuns: Number(process.env.SKELETON_RUNS ?? 150) },
    ));

  const refusals = {
    'Der Hund schläft, weil er müde ist.': 'not-english',
    'Je ne sais pas.': 'not-english',
    '他今天没有来。': 'not-english',
    ' \t\u200b': 'empty',
    ['the cat and '.repeat(90)]: 'too-long',
    ['It rains. '.repeat(600)]: 'too-long',
  };
  for (const [text, reason] of Object.entries(refusals)) {
    it(`is refused as ${reason}: ${text.slice(0, 30)}`, async () => {
      const refusal = await suggestSkeleton(text, inference, { dialect: 'amr' });
      assert.equal(refusal instanceof TextRefused && refusal.reason, reason);
    });
  }

  for (const text of ['Zebras graze placidly nearby.', 'awesome bagels', 'José visited São Paulo.']) {
    it(`is taken for English: ${text}`, async () => assert.match(await graphOf(text), /^\(/));
  }

  it('stops a batch when it is cancelled', async () => {
    const controller = new AbortController();
    const requests = ['It rains.', 'It snows.'].map((text) => ({ text, dialect: 'amr' as const }));
    const done = [];
    for await (const [{ text }] of suggestSkeletons(requests, inference, controller.signal)) {
      done.push(text);
      controller.abort();
    }
    assert.deepEqual(done, ['It rains.']);
  });
});
