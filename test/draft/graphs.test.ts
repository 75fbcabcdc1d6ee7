import assert from 'node:assert/strict';
import fc from 'fast-check';
import { Checker } from '../../server/src/checks/checker';
import { Document } from '../../server/src/document/document';
import { snippetOf } from '../../server/src/editor/snippets';
import { addBranch, choiceOf, draftNode, turnUpwardBranches } from '../../server/src/graph/draft';
import { tokenize } from '../../server/src/language/tokenizer';
import { proposalsOf } from '../../server/src/proposals/of-draft';
import { nameVariables } from '../../server/src/rewrite/print-draft';
import { SEEDED } from '../support/graphs';
import { blockOf, errorsIn, graphOf, skeletonOf } from './support';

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
    'However, it rained.': '(c / contrast-01 :ARG2 (r / rain-01))',
    '"I lied," said the girl.': '(s / say-01 :ARG0 (g / girl) :ARG1 (l / lie-08 :ARG0 g))',
    'I want the dog to sleep.': '(w / want-01 :ARG0 (i / i) :ARG1 (s / sleep-01 :ARG0 (d / dog)))',
    'Fewer than nine ducks slept.': '(s / sleep-01 :ARG0 (d / duck :quant (l / less-than :op1 9)))',
    'It rained from 2 to 6 April.':
      '(r / rain-01 :time (d / date-interval :op1 (d2 / date-entity :month 4 :day 2) :op2 (d3 / date-entity :month 4 :day 6)))',
    'Two fifths of the voters laughed.':
      '(l / laugh-01 :ARG0 (p / person :ARG1-of (i / include-91 :ARG2 (p2 / person :ARG0-of (v / vote-01)) :ARG3 "2/5")))',
    'Two Peruvians laughed.':
      '(l / laugh-01 :ARG0 (p / person :mod (c / country :name (n / name :op1 "Peru")) :quant 2))',
    'Many laughed.': '(l / laugh-01 :ARG0 (p / person :quant (m / many)))',
    'The reporter laughed.': '(l / laugh-01 :ARG0 (p / person :ARG0-of (r / report-01)))',
    'She sold her own theatre.': '(s / sell-01 :ARG0 (s2 / she) :ARG1 (t / theater :poss s2))',
    'Tens of thousands of geese slept.': '(s / sleep-01 :ARG0 (g / goose :quant (m / multiple :op1 10000)))',
    'It rained. We laughed.': '(m / multi-sentence :snt1 (r / rain-01) :snt2 (l / laugh-01 :ARG0 (w / we)))',
    'I laughed. "': '(l / laugh-01 :ARG0 (i / i))',
    'We will swim unless it rains.': '(s / swim-01 :ARG0 (w / we) :condition (r / rain-01 :polarity -))',
  };
  for (const [text, graph] of Object.entries(cases)) {
    it(text, async () => assert.equal(await graphOf(text), graph));
  }

  const parts = {
    'She lost her keys.': /:ARG1 \(k \/ key :poss s\)/,
    'The flights were late.': /fly-01/,
    'She has work to do.': /work-01 :ARG1-of \(d \/ do-02/,
    'She met the baker Ada Berg.': /:ARG1 \(p \/ person :name \(n \/ name :op1 "Ada" :op2 "Berg"\)/,
    'The World Trade Organization (WTO) agreed.':
      /^\(a \/ agree-01 :ARG0 \(o \/ organization :name [^()]*\([^()]*\)\)\)$/,
    'Several officials laughed.': /:ARG2 \(o \/ official\)\) :quant \(s \/ several\)/,
    'The Secretary General laughed.': /:ARG2 \(s \/ secretary :mod \(g \/ general\)\)/,
    'Vice-President Ada Berg laughed.': /:op1 "Ada".*:ARG2 \(v \/ vice-president\)/,
    'The United States Senator laughed.': /:ARG1 \(c \/ country :name \(n \/ name :op1 "United" :op2 "States"/,
    'The South African team won.': /country :name \(n \/ name :op1 "South" :op2 "Africa"/,
    'They sailed across the Gulf of Riga.': /:op1 "Gulf" :op2 "of" :op3 "Riga"/,
    'It rained in Limburg province.': /:location \(p \/ province :name/,
    'They paid US$ 40 million.':
      /^\(p \/ pay-01 :ARG0 \(t \/ they\) :ARG1 \(m \/ monetary-quantity :quant 40000000 :unit \(d \/ dollar\)\)\)$/,
    'They sold 90 square metres.': /area-quantity :quant 90 :unit \(s2 \/ square-meter\)/,
    'The tobacco growers laughed.': /person :ARG0-of \(g \/ grow-\d\d :ARG1 \(t \/ tobacco/,
    'A group of sailors laughed.': /group :consist-of/,
    'Norway is to host the final.': /^\(h \/ host-01 :ARG0 \(c \/ country/,
    'It was announced that the ferry sank.': /^\(a \/ announce-01 :ARG1 \(s \/ sink-01 :ARG1 \(f \/ ferry\)\)\)$/,
    'She swims three times a week.': /:frequency \(r \/ rate-entity-91 :ARG1 3 :ARG2/,
    'The shares fell $2 to $9.': /^(?!.*between).*:quant 2 .*:quant 9 /,
    'Peru won 3-1.': /score-entity :op1 3 :op2 1/,
    'She taught there in 1992-99.':
      /date-interval :op1 \(d2 \/ date-entity :year 1992\) :op2 \(d3 \/ date-entity :year 1999\)/,
    'The roof fell two days after the guests were evacuated.': /after :op1 .* :quant \(t \/ temporal-quantity :quant 2/,
    'The road closed as a result of the storm.': /cause-01 :ARG0 \(s \/ storm/,
    'The delay was due to fog.': /^\(c \/ cause-01 :ARG1 \(d \/ delay-01\) :ARG0 \(f \/ fog/,
    'The wedding took place in a barn.': /^\(w \/ wed-01 :location \(b \/ barn\)\)$/,
    'The council is expected to resign.': /^\(e \/ expect-01 :ARG1 \(r \/ resign-01 :ARG0 \(c \/ council\)\)\)$/,
    'The road was icy; however, nobody fell.': /^\(c \/ contrast-01 :ARG1 .* :ARG2 \(f \/ fall/,
    '"Berg has lied," he said.': /^\(s \/ say-01 :ARG0 \(h \/ he\)/,
  };
  for (const [text, part] of Object.entries(parts)) {
    it(text, async () => assert.match(await graphOf(text), part));
  }

  it('is the same however the accents and quotes are typed', async () => {
    const graph = await graphOf("José didn't like the café.");
    assert.match(graph, /"José"/);
    assert.equal(await graphOf('José didn’t\tlike the café.'.normalize('NFD')), graph);
  });
});

describe('a skeleton in UMR', () => {
  const umr = { dialect: 'umr' };

  it('takes no firm for an event', async () => {
    assert.match(await graphOf('The startup hired two engineers.', umr), /\(s \/ startup\)/);
  });

  for (const text of [
    'She was the first pilot to be rescued.',
    'The keeper of his old lighthouse waved.',
    'I was tired, so I was like, I will call you when I get home.',
  ]) {
    it(`has no loop in "${text}"`, async () => {
      const findings = new Checker(new Document(await blockOf(text, umr), 'umr')).all();
      assert.deepEqual(
        findings.filter(({ code }) => code === 'cycle'),
        [],
      );
    });
  }

  it('has no branch that leads up, which the official validator would take for a cycle', async () => {
    const graph = await graphOf('She met a happier man.', umr);
    assert.match(graph, /\((h\d) \/ happy-01\).* :ARG1-of \1\)/);
  });

  it('can turn a branch round whose options are all paths', () => {
    const [above, below] = [draftNode('rain-01'), draftNode('cause-01')];
    addBranch(above, ':ARG1-of', below);
    addBranch(below, ':ARG0', above, choiceOf([':ARG0 and :op1']));
    turnUpwardBranches(above);
    assert.deepEqual(proposalsOf(nameVariables(above, '')), []);
  });

  it('gives the one who is talked out of something as the one who would do it', async () => {
    assert.match(await graphOf('They talked me out of selling it.'), /sell-01 :ARG0 i\b/);
  });

  it('aligns a repeated pronoun at each of its places', async () => {
    const { alignment } = await skeletonOf('We knew that we had lost our way.', umr);
    assert.ok([...alignment.values()].some((words) => words.join() === '0,3,6'));
  });

  it('marks singular nouns only where the project asks for it', async () => {
    assert.doesNotMatch(await graphOf('The girl laughed.', umr), /singular/);
    assert.match(await graphOf('The girl laughed.', { ...umr, singular: true }), /girl :refer-number singular/);
  });

  const wordsOf = async (text: string) => {
    const words = tokenize(text).map((token) => token.text);
    const { alignment } = await skeletonOf(text, umr);
    return Array.from(alignment, ([variable, positions]) => `${variable} ${positions.map((at) => words[at])}`);
  };

  it('has UMR’s roles and pronouns, and the words of each node', async () => {
    const text = 'We sang in the garden after the guests arrived.';
    const graph = await graphOf(text, umr);
    assert.match(graph, /^\(s \/ sing-01 :ARG0 \(p \/ person :refer-person 1st :refer-number plural\)/);
    assert.match(graph, /:place \(g \/ garden\) :temporal \(a \/ after/);
    assert.deepEqual(await wordsOf(text), [
      's1s sang',
      's1p We',
      's1g garden',
      's1a after',
      's1a2 arrived',
      's1g2 guests',
    ]);
  });

  it('aligns a title before a name to the title', async () => {
    assert.ok((await wordsOf('Senator Ada Berg laughed.')).includes('s1s Senator'));
  });

  it('has a more exact role than :mod for an extent or a material', async () => {
    assert.match(await graphOf('The entire town laughed.', umr), /town :extent \(e \/ entire\)/);
    assert.match(await graphOf('A tower of ice fell.', umr), /tower :material \(i \/ ice\)/);
  });

  it('asks for no review of a link that is all but certain', async () => {
    assert.doesNotMatch(await blockOf('She has lived here since she was born.', umr), /how “since” is read/);
  });

  it('gives a repeated word a node each time', async () => {
    assert.deepEqual(await wordsOf('Cats chase cats'), ['s1c chase', 's1c2 Cats', 's1c3 cats']);
  });

  it('offers each event’s aspect and modal strength as choices', async () => {
    const { withStops } = snippetOf(await skeletonOf('The girl broke the window.', umr));
    assert.match(withStops, /:aspect \$\{\d+\|performance,/);
    assert.match(withStops, /:modal-strength \$\{\d+\|full-affirmative,/);
  });

  it('offers :cause and :reason as a choice', async () => {
    const { proposals } = await skeletonOf('She cried because he lied.', umr);
    const values = proposals.find(({ target }) => target === 's1l').options.map(({ value }) => value);
    assert.deepEqual(values.sort(), [':cause', ':reason']);
  });
});

describe('a skeleton drops no part of', () => {
  const cases = {
    'About 1,800 workers marched.': ':quant (a / about :op1 1800)',
    'The roof cost more than $3 million.':
      '(m / more-than :op1 (m2 / monetary-quantity :quant 3000000 :unit (d / dollar)))',
    'It was minus 12 degrees.': '(t / temperature-quantity :quant -12 :unit (d / degree)',
    'It fell to -3 degrees Celsius.': '(t / temperature-quantity :quant -3 :scale (c / celsius))',
    'At least four hundred and sixty-two goats drowned.': '(a / at-least :op1 462)',
    'They need 3 to 4 million bricks.': '(b2 / between :op1 3000000 :op2 4000000)',
    'We sold 2.5 kilos of rice.': '(r / rice :quant (m / mass-quantity :quant 2.5 :unit (k / kilogram)))',
    'She sailed on 9 June 1988.': ':time (d / date-entity :month 6 :day 9 :year 1988))',
    'The ferry docks at 6:15 pm on Tuesday.': '(d2 / date-entity :time "18:15" :weekday (t / tuesday))',
    'He resigned two years ago.':
      '(b / before :op1 (n / now) :quant (t / temporal-quantity :quant 2 :unit (y / year)))',
    'Everyone except Lena laughed.':
      '(e / everyone :ARG2-of (e2 / except-01 :ARG1 (p / person :name (n / name :op1 "Lena"))))',
    'Lena: Are you ready?': '(s / say-01 :ARG0 (p / person :name (n / name :op1 "Lena")) :ARG1 (r / ready-02',
    'Peruvian President Ana Soto spoke.':
      ':op1 "Ana" :op2 "Soto") :ARG0-of (h / have-org-role-91 :ARG1 (c / country :name (n2 / name :op1 "Peru")) :ARG2 (p2 / president))',
  };
  for (const [text, part] of Object.entries(cases)) {
    it(text, async () => {
      const graph = await graphOf(text);
      assert.ok(graph.includes(part), graph);
      assert.deepEqual((await skeletonOf(text)).leftOut, []);
    });
  }
});

describe('any text', () => {
  // prettier-ignore
  const words = fc.constantFrom(
    'if', 'because', 'the', 'more', 'than', 'and', 'but', 'that', 'who', 'as', 'not', 'to', 'is', 'had', 'she', 'his', 'I',
    'friend', 'left', 'sees', 'running', 'faster', 'Anna', 'May', '3', '1,5', 'of', 'no', 'nor', 'can', 'too', 'President', 'years', 'about', 'said', ':', ',', '.', '?', '"', '(', ')', '-', ':ARG0',
    'far from', 'but for', 'with the exception of', 'had better', 'if only', 'used to', 'would rather', 'half of', 'one in', 'tens of', 'own',
    '$', '${1:x}', '\\', '}', '|', '/', '#', '~e.1', 'constructor', '__proto__', 's1p', '🚣', '\u200b', '[SEP]',
  );
  const texts = fc.array(words, { minLength: 1, maxLength: 14 }).map((list) => `We know ${list.join(' ')}`);

  /** What an editor inserts when every tab stop is accepted. */
  const accepted = (snippet: string) =>
    snippet.replace(/\\(.)|\$\{\d+[:|]([^,|}]*)[^}]*\}|\$/g, (_, escaped, first) => escaped ?? first ?? '<variable>');

  it('gives a graph without errors, and a snippet that spells the same graph', () =>
    fc.assert(
      fc.asyncProperty(texts, fc.constantFrom('amr', 'umr'), fc.boolean(), async (text, dialect, tokenized) => {
        const skeleton = await skeletonOf(text, { dialect });
        assert.equal(accepted(snippetOf(skeleton).withStops), skeleton.graph);
        assert.deepEqual(errorsIn(await blockOf(text, { dialect, tokenized }), dialect), []);
      }),
      { ...SEEDED, numRuns: Number(process.env.SKELETON_RUNS ?? 150) },
    ));

  const refusals = {
    '他今天没有来。': 'not-english',
    ' \t\u200b': 'empty',
    ['the cat and '.repeat(90)]: 'too-long',
    ['It rains. '.repeat(600)]: 'too-long',
  };
  for (const [text, reason] of Object.entries(refusals)) {
    it(`is refused as ${reason}: ${text.slice(0, 30)}`, () => assert.rejects(blockOf(text), { reason }));
  }
});
