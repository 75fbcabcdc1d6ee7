import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { lemmaOf } from '../../server/src/graph/nodes';
import { umr } from '../support/cli';

/**
 * A sentence, its AMR, and what must hold of its UMR, whether that is drafted from the one or converted from the other.
 * A claim is a concept's lemma and then values or `:role lemma` pairs that it has; `!` marks one that it lacks.
 */
const CASES: [text: string, amr: string, ...claims: string[]][] = [
  [
    'The mill no longer grinds corn.',
    '(g / grind-01 :ARG0 (m / mill) :ARG1 (c / corn) :time (n / no-longer))',
    'grind full-negative',
  ],
  ['Nobody laughed.', '(l / laugh-01 :ARG0 (n / nobody))', 'laugh full-negative'],
  [
    'No sailor who cheated escaped.',
    '(e / escape-01 :ARG0 (s / sailor :polarity - :ARG0-of (c / cheat-01)))',
    'escape full-negative',
    'cheat !full-negative',
  ],
  ['Neither boat sank.', '(s / sink-01 :ARG1 (b / boat :mod (n / neither)))', 'sink full-negative'],
  ['Not everyone laughed.', '(l / laugh-01 :ARG0 (e / everyone :polarity -))', 'laugh full-affirmative', 'every -'],
  ['The mule almost drowned.', '(d / drown-01 :ARG1 (m / mule) :mod (a / almost))', 'drown full-negative'],
  [
    'Nobody can lift it.',
    '(p / possible-01 :ARG1 (l / lift-01 :ARG0 (n / nobody) :ARG1 (i / it)))',
    'lift full-negative',
  ],
  [
    'She denied that she lied.',
    '(d / deny-01 :ARG0 (s / she) :ARG1 (l / lie-08 :ARG0 s))',
    'lie full-negative :modal-predicate deny',
  ],
  [
    'She did not deny that she lied.',
    '(d / deny-01 :polarity - :ARG0 (s / she) :ARG1 (l / lie-08 :ARG0 s))',
    'lie !full-negative !full-affirmative :modal-predicate deny',
  ],
  ['He refused to pay.', '(r / refuse-01 :ARG0 (h / he) :ARG1 (p / pay-01 :ARG0 h))', 'pay full-negative'],
  [
    'He never fails to write.',
    '(f / fail-01 :polarity - :ARG1 (h / he) :ARG2 (w / write-01 :ARG0 h) :time (e / ever))',
    'write full-affirmative',
  ],
  [
    'He did not manage to escape.',
    '(m / manage-02 :polarity - :ARG0 (h / he) :ARG1 (e / escape-01 :ARG0 h))',
    'escape full-negative',
  ],
  [
    'The wall kept the goats from escaping.',
    '(k / keep-from-05 :ARG0 (w / wall) :ARG1 (g / goat) :ARG2 (e / escape-01 :ARG0 g))',
    'escape full-negative',
  ],
  [
    'I doubt that he swims.',
    '(d / doubt-01 :ARG0 (i / i) :ARG1 (s / swim-01 :ARG0 (h / he)))',
    'swim neutral-negative :modal-predicate doubt',
  ],
  [
    'They forbade us to sing.',
    '(f / forbid-01 :ARG0 (t / they) :ARG1 (s / sing-01 :ARG0 (w / we)))',
    'sing partial-negative',
  ],
  [
    'She wants to sail.',
    '(w / want-01 :ARG0 (s / she) :ARG1 (s2 / sail-01 :ARG0 s))',
    'sail !full-affirmative :modal-predicate want',
  ],
  [
    'She does not know that he lied.',
    '(k / know-01 :polarity - :ARG0 (s / she) :ARG1 (l / lie-08 :ARG0 (h / he)))',
    'lie full-affirmative',
  ],
  [
    'If she had run, she would have won.',
    '(w / win-01 :ARG0 (s / she) :condition (r / run-02 :ARG0 s))',
    'win full-negative',
    'run full-negative',
  ],
  [
    'If she runs, she will win.',
    '(w / win-01 :ARG0 (s / she) :condition (r / run-02 :ARG0 s))',
    'win full-affirmative',
    'run full-affirmative',
  ],
  [
    'We swam instead of rowing.',
    '(s / swim-01 :ARG0 (w / we) :ARG1-of (i / instead-of-91 :ARG2 (r / row-01 :ARG0 w)))',
    'swim full-affirmative',
    'row full-negative',
  ],
  [
    'He is too weak to swim.',
    '(h / have-degree-91 :ARG1 (h2 / he) :ARG2 (w / weak-02) :ARG3 (t / too) :ARG6 (s / swim-01 :ARG0 h2))',
    'swim full-negative',
  ],
  ['We were unable to land.', '(p / possible-01 :polarity - :ARG1 (l / land-01 :ARG1 (w / we)))', 'land full-negative'],
  [
    'It probably did not sink.',
    '(s / sink-01 :polarity - :ARG1 (i / it) :mod (p / probable))',
    'sink partial-negative',
  ],
  [
    'You do not have to row.',
    '(o / obligate-01 :polarity - :ARG2 (r / row-01 :ARG0 (y / you)))',
    'row neutral-negative',
  ],
  ['You must not row.', '(o / obligate-01 :ARG2 (r / row-01 :polarity - :ARG0 (y / you)))', 'row partial-negative'],
  [
    'She cannot swim or dive.',
    '(p / possible-01 :polarity - :ARG1 (o / or :op1 (s / swim-01 :ARG0 (s2 / she)) :op2 (d / dive-01 :ARG0 s2)))',
    'swim full-negative',
    'dive full-negative',
  ],
  [
    'Did you swim?',
    '(s / swim-01 :ARG0 (y / you) :polarity (a / amr-unknown))',
    'swim interrogative neutral-affirmative',
  ],
  [
    "You swam, didn't you?",
    '(s / swim-01 :ARG0 (y / you) :ARG1-of (r / request-confirmation-91))',
    'swim interrogative partial-affirmative !-',
  ],
  ["Let's swim.", '(s / swim-01 :mode imperative :ARG0 (w / we))', 'swim imperative partial-affirmative'],
  ['She used to swim.', '(u / use-03 :ARG1 (s / swim-01 :ARG0 (s2 / she)))', 'swim habitual full-affirmative'],
  [
    'He said that we sang and they danced.',
    '(s / say-01 :ARG0 (h / he) :ARG1 (a / and :op1 (s2 / sing-01 :ARG0 (w / we)) :op2 (d / dance-01 :ARG0 (t / they))))',
    'sing :quote say',
    'dance :quote say',
  ],
  ['"The boat sank."', '(s / sink-01 :ARG1 (b / boat))', 'sink :quote say', 'say :ARG1 sink'],
  ['There is no bread.', '(b / bread :polarity -)', 'exist full-negative :ARG2 bread'],
  ['There was no explosion.', '(e / explode-01 :polarity -)', 'explode !full-affirmative'],
  [
    'Had the rope snapped, he would have fallen.',
    '(f / fall-01 :ARG1 (h / he) :condition (s / snap-01 :ARG1 (r / rope)))',
    'snap full-negative',
    'fall full-negative',
  ],
  [
    'Everyone but the cook was asleep.',
    '(s / sleep-01 :ARG0 (e / everyone :ARG2-of (e2 / except-01 :ARG1 (c / cook))))',
    'person :ARG1-of have',
  ],
  [
    'Apart from the attic, we swept every room.',
    '(s / sweep-01 :ARG0 (w / we) :ARG1 (r / room :mod (e / every) :ARG2-of (e2 / except-01 :ARG1 (a / attic))))',
    'room :ARG1-of have',
  ],
  [
    'Why did the ferry sink?',
    '(s / sink-01 :ARG1 (f / ferry) :ARG1-of (c / cause-01 :ARG0 (a / amr-unknown)))',
    'sink full-affirmative interrogative',
  ],
  [
    'He limped as if a dog had bitten him.',
    '(l / limp-01 :ARG0 (h / he) :conj-as-if (b / bite-01 :ARG0 (d / dog) :ARG1 h))',
    'resemble :ARG2 bite',
    'bite !full-affirmative',
  ],
  [
    'Never again will she sail.',
    '(s / sail-01 :polarity - :ARG0 (s2 / she) :time (e / ever) :mod (a / again))',
    'sail full-negative',
  ],
  [
    'Everyone other than the cook laughed.',
    '(l / laugh-01 :ARG0 (e / everyone :ARG2-of (e2 / except-01 :ARG1 (c / cook))))',
    'have-subtraction :ARG2 cook',
  ],
  [
    'The guides earn $20 a day.',
    '(e / earn-01 :ARG0 (g / guide) :ARG1 (r / rate-entity-91 :ARG1 (m / monetary-quantity :quant 20 :unit (d / dollar)) :ARG2 (t / temporal-quantity :quant 1 :unit (d2 / day))))',
    'rate-entity :ARG2 temporal',
  ],
  [
    'The price fell below the limit.',
    '(f / fall-01 :ARG1 (p / price) :ARG4 (b / below :op1 (l / limit)))',
    'below :op1 limit',
  ],
  ['Otters used to hunt here.', '(h / hunt-01 :ARG0 (o / otter) :time (u / use-03))', 'hunt habitual'],
];

describe('a sentence keeps its meaning', () => {
  const sentencesOf = ({ stdout }) => new Document(stdout, 'umr').blocks.map((block) => block.sentence);
  const results = {};
  before(() => {
    const amr = CASES.map(([text, graph]) => `# ::snt ${text}\n${graph}\n`).join('\n');
    results['from AMR'] = sentencesOf(umr(['convert', '-'], { input: amr }));
    results['from text'] = sentencesOf(
      umr(['skeleton', '--dialect', 'umr', '-'], { input: CASES.map(([text]) => text).join('\n') }),
    );
  });

  for (const way of ['from text', 'from AMR']) {
    CASES.forEach(([text, , ...claims], at) =>
      it(`${way}: ${text}`, () => {
        const { nodes, source } = results[way][at];
        for (const claim of claims) {
          const [lemma, ...parts] = claim.match(/:\S+ \S+|\S+/g);
          const node = nodes.find(({ concept }) => lemmaOf(concept) === lemma);
          const has = (node?.edges ?? []).map(
            ({ role, value, target }) => value ?? `${role} ${lemmaOf(target.concept).split('-')[0]}`,
          );
          for (const part of parts)
            assert.ok(node && has.includes(part.replace('!', '')) !== part.startsWith('!'), `${claim}\n${source}`);
        }
      }),
    );
  }
});
