import assert from 'node:assert/strict';
import { Document } from '../../server/src/document/document';
import { lemmaOf } from '../../server/src/graph/nodes';
import { reviewNotes } from '../../server/src/proposals/notes';
import { umr } from '../support/cli';

/**
 * A sentence, its AMR, and what must hold of its UMR, whether that is drafted from the one or converted from the other.
 * A claim is a concept's lemma and then values or `:role lemma` pairs that it has; `!` marks one that it lacks.
 * `?` marks a value that a review note on the node offers.
 */
const CASES: [text: string, amr: string, ...claims: string[]][] = [
  [
    'The mill no longer grinds corn.',
    '(g / grind-01 :ARG0 (m / mill) :ARG1 (c / corn) :time (n / no-longer))',
    'grind full-negative',
  ],
  [
    'The troubadour liked the timbre of the bell.',
    '(l / like-01 :ARG0 (t / troubadour) :ARG1 (t2 / timbre :poss (b / bell)))',
    'like :ARG0 troubadour :ARG1 timbre',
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
    'and :quote say',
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
  [
    'If Tom had overslept, we would have left.',
    '(l / leave-11 :ARG0 (w / we) :condition (o / oversleep-01 :ARG0 (p / person :name (n / name :op1 "Tom"))))',
    'oversleep full-negative',
  ],
  ['If only she had written!', '(w / write-01 :ARG0 (s / she) :mod (o / only))', 'write full-negative'],
  [
    'If I were you, I would not sail.',
    '(s / sail-01 :polarity - :ARG0 (i / i) :condition (y / you :domain i))',
    'sail neutral-negative',
  ],
  [
    'Without your help, we would have drowned.',
    '(d / drown-01 :ARG1 (w / we) :condition (h / help-01 :polarity - :ARG0 (y / you)))',
    'help full-affirmative',
    'drown full-negative',
  ],
  [
    'But for the fog, we would have landed.',
    '(l / land-01 :ARG1 (w / we) :condition (f / fog :polarity -))',
    'land full-negative :condition fog',
  ],
  [
    'He fainted before he could shout.',
    '(f / faint-01 :ARG1 (h / he) :time (b / before :op1 (p / possible-01 :ARG1 (s / shout-01 :ARG0 h))))',
    'shout full-negative',
  ],
  [
    'She was about to dive.',
    '(d / dive-01 :ARG0 (s / she) :time (a / about-to))',
    'dive partial-affirmative ?full-negative',
  ],
  ['We were going to sail.', '(s / sail-01 :ARG0 (w / we))', 'sail partial-affirmative ?full-negative'],
  [
    'He could have escaped.',
    '(p / possible-01 :ARG1 (e / escape-01 :ARG0 (h / he)))',
    'escape neutral-affirmative ?full-negative',
  ],
  [
    'I would rather walk.',
    '(p / prefer-01 :ARG0 (i / i) :ARG1 (w / walk-01 :ARG0 i))',
    'walk !full-affirmative :modal-predicate prefer',
  ],
  [
    'You had better not be rude.',
    '(r / recommend-01 :ARG1 (r2 / rude-01 :polarity - :ARG1 (y / you)))',
    'rude partial-negative',
  ],
  [
    'The barn used to be a chapel.',
    '(u / use-03 :ARG1 (c / chapel :domain (b / barn)))',
    'have-role habitual :temporal past',
  ],
  [
    'On no account must you dive.',
    '(o / obligate-01 :ARG2 (d / dive-01 :polarity - :ARG0 (y / you)))',
    'dive partial-negative',
  ],
  [
    'Little did she suspect it.',
    '(s / suspect-01 :ARG0 (s2 / she) :ARG1 (i / it) :degree (l / little))',
    'suspect full-negative',
  ],
  [
    'A fox appeared out of nowhere.',
    '(a / appear-01 :ARG1 (f / fox) :location (n / nowhere))',
    'appear full-affirmative',
  ],
  ['There is nobody who swims here.', '(n / nobody :ARG0-of (s / swim-01 :location (h / here)))', 'swim full-negative'],
  [
    'We have nothing to eat.',
    '(h / have-03 :ARG0 (w / we) :ARG1 (n / nothing :ARG1-of (e / eat-01 :ARG0 w)))',
    'eat full-negative',
  ],
  ['Hardly anyone laughed.', '(l / laugh-01 :ARG0 (a / anyone :degree (h / hardly)))', 'laugh partial-negative'],
  ['The map is far from accurate.', '(a / accurate :polarity - :domain (m / map))', 'have-mod full-negative'],
  ['She came close to drowning.', '(c / close-10 :ARG1 (s / she) :ARG2 (d / drown-01 :ARG1 s))', 'drown full-negative'],
  [
    'We voted against selling the mill.',
    '(v / vote-01 :ARG0 (w / we) :ARG1 (s / sell-01 :ARG0 w :ARG1 (m / mill)))',
    'sell partial-negative',
  ],
  [
    'They talked her out of sailing.',
    '(t / talk-02 :ARG0 (t2 / they) :ARG1 (s / she) :ARG2 (s2 / sail-01 :ARG0 s))',
    'sail full-negative',
  ],
  [
    'It is not true that he cheated.',
    '(t / true-01 :polarity - :ARG1 (c / cheat-02 :ARG0 (h / he)))',
    'cheat full-negative',
  ],
  [
    'It is a myth that owls drink tea.',
    '(m / myth :domain (d / drink-01 :ARG0 (o / owl) :ARG1 (t / tea)))',
    'drink full-negative',
  ],
  ['The fire was not an attack.', '(a / attack-01 :polarity - :domain (f / fire))', 'attack full-negative'],
  [
    'The fire may have been an attack.',
    '(p / possible-01 :ARG1 (a / attack-01 :domain (f / fire)))',
    'attack neutral-affirmative',
  ],
  [
    'The navy did not launch an attack.',
    '(l / launch-01 :polarity - :ARG0 (n / navy) :ARG1 (a / attack-01))',
    'attack full-negative ?full-affirmative',
  ],
  [
    'The navy did not launch the attack.',
    '(l / launch-01 :polarity - :ARG0 (n / navy) :ARG1 (a / attack-01))',
    'attack !full-negative',
  ],
  [
    'The navy may launch an invasion.',
    '(p / possible-01 :ARG1 (l / launch-01 :ARG0 (n / navy) :ARG1 (i / invade-01)))',
    'invade neutral-affirmative',
  ],
  [
    'The navy wants to launch an attack.',
    '(w / want-01 :ARG0 (n / navy) :ARG1 (l / launch-01 :ARG0 n :ARG1 (a / attack-01)))',
    'attack !full-affirmative :modal-predicate want',
  ],
  [
    'He would rather walk than wait.',
    '(p / prefer-01 :ARG0 (h / he) :ARG1 (w / walk-01 :ARG0 h) :ARG2 (w2 / wait-01 :ARG0 h))',
    'wait !full-affirmative',
  ],
  [
    'The fair ended sooner than expected.',
    '(e / end-01 :ARG1 (f / fair) :time (s / soon :degree (m / more) :compared-to (e2 / expect-01)))',
    'expect !full-negative',
  ],
  [
    'Reports that the mule had died turned out to be false.',
    '(t / turn-out-11 :ARG1 (f / false-02 :ARG1 (r / report-01 :ARG1 (d / die-01 :ARG1 (m / mule)))))',
    'die :quote report',
  ],
  [
    'We are not allowed to fish.',
    '(a / allow-01 :polarity - :ARG1 (f / fish-01 :ARG0 (w / we)))',
    'fish partial-negative',
  ],
  [
    'I could not help smiling.',
    '(p / possible-01 :polarity - :ARG1 (h / help-02 :ARG0 (i / i) :ARG1 (s / smile-01 :ARG0 i)))',
    'smile full-affirmative',
  ],
  ['He dare not dive.', '(d / dare-01 :polarity - :ARG0 (h / he) :ARG2 (d2 / dive-01 :ARG0 h))', 'dive full-negative'],
  [
    'There was not enough wind to sail.',
    '(w / wind :polarity - :quant (e / enough) :purpose (s / sail-01))',
    'sail full-negative',
  ],
  [
    'She was only too glad to sing.',
    '(h / have-degree-91 :ARG1 (s / she) :ARG2 (g / glad-02) :ARG3 (t / too) :ARG6 (s2 / sing-01 :ARG0 s))',
    'sing full-affirmative',
  ],
  [
    'Never swim here.',
    '(s / swim-01 :mode imperative :polarity - :ARG0 (y / you) :time (e / ever) :location (h / here))',
    'swim imperative partial-negative',
  ],
  [
    'The crew, with the exception of the cook, slept.',
    '(s / sleep-01 :ARG0 (c / crew :ARG2-of (e / except-01 :ARG1 (c2 / cook))))',
    'sleep full-affirmative',
  ],
  [
    'The geese struck the poppies.',
    '(s / strike-01 :ARG0 (g / goose) :ARG1 (p / poppy))',
    'strike :ARG0 goose :ARG1 poppy',
    'goose plural',
  ],
  ['One in six lambs died.', '(d / die-01 :ARG1 (l / lamb :quant (r / ratio-of :op1 1 :op2 6)))', 'ratio-of 1 6'],
  [
    'Just under half of the lambs died.',
    '(d / die-01 :ARG1 (l / lamb :ARG1-of (i / include-91 :ARG2 (l2 / lamb) :ARG3 (l3 / less-than :op1 "1/2"))))',
    'include :ARG3 less',
  ],
  [
    'The duel never took place.',
    '(h / happen-01 :polarity - :ARG1 (d / duel-01) :time (e / ever))',
    'duel !full-affirmative',
  ],
  ['The farm is without water.', '(h / have-03 :polarity - :ARG0 (f / farm) :ARG1 (w / water))', 'have full-negative'],
  [
    'She is too young to row.',
    '(y / young :domain (s / she) :degree (t / too) :purpose (r / row-01 :ARG0 s))',
    'row full-negative',
  ],
  [
    'Few sailors escaped.',
    '(e / escape-01 :ARG0 (s / sailor :quant (f / few)))',
    'escape full-affirmative ?partial-negative',
  ],
  [
    'A few sailors escaped.',
    '(e / escape-01 :ARG0 (s / sailor :quant (f / few)))',
    'escape full-affirmative !?full-negative',
  ],
  [
    'A man with no hat laughed.',
    '(l / laugh-01 :ARG0 (m / man :poss-of (h / hat :polarity -)))',
    'laugh full-affirmative !?full-negative',
  ],
  [
    'They dismissed reports that the ferry had sunk.',
    '(d / dismiss-01 :ARG0 (t / they) :ARG1 (r / report-01 :ARG1 (s / sink-01 :ARG1 (f / ferry))))',
    'sink ?full-negative',
  ],
  ['We escaped the flood.', '(e / escape-01 :ARG0 (w / we) :ARG1 (f / flood-01))', 'flood ?full-affirmative'],
  [
    'Neither my aunt nor I can row.',
    '(p / possible-01 :polarity - :ARG1 (r / row-01 :ARG0 (a / and :op1 (a2 / aunt) :op2 (i / i))))',
    'row full-negative',
  ],
  [
    'He never learnt to row.',
    '(l / learn-01 :polarity - :ARG0 (h / he) :ARG1 (r / row-01 :ARG0 h) :time (e / ever))',
    'row full-negative',
  ],
  [
    'You should rest.',
    '(r / recommend-01 :ARG1 (r2 / rest-01 :ARG1 (y / you)))',
    'rest partial-affirmative ?neutral-affirmative',
  ],
  [
    'Paint the gate green.',
    '(p / paint-01 :mode imperative :ARG0 (y / you) :ARG1 (g / gate) :ARG2 (g2 / green-02 :ARG1 g))',
    'green !full-affirmative',
  ],
  [
    'How many nets did you mend?',
    '(m / mend-01 :ARG0 (y / you) :ARG1 (n / net :quant (a / amr-unknown)))',
    'mend full-affirmative ?neutral-affirmative',
  ],
  [
    'The ferry sails every day.',
    '(s / sail-01 :ARG1 (f / ferry) :frequency (d / day :mod (e / every)))',
    'sail :frequency day',
  ],
  [
    'We rowed for two hours.',
    '(r / row-01 :ARG0 (w / we) :duration (t / temporal-quantity :quant 2 :unit (h / hour)))',
    'row :duration temporal',
  ],
  [
    'The wreck lies ten metres below the buoy.',
    '(l / lie-07 :ARG1 (w / wreck) :ARG2 (b / below :op1 (b2 / buoy) :quant (d / distance-quantity :quant 10 :unit (m / meter))))',
    'below :quant distance',
  ],
  [
    'She said that the boat was in the shed.',
    '(s / say-01 :ARG0 (s2 / she) :ARG1 (b / be-located-at-91 :ARG1 (b2 / boat) :ARG2 (s3 / shed)))',
    'have-place :quote say',
  ],
  [
    'She claims to be in Oslo.',
    '(c / claim-01 :ARG0 (s / she) :ARG1 (b / be-located-at-91 :ARG1 s :ARG2 (c2 / city :name (n / name :op1 "Oslo"))))',
    'have-place !full-affirmative',
  ],
  ['She does not always win.', '(w / win-01 :polarity - :ARG0 (s / she) :time (a / always))', 'win ?full-affirmative'],
];

describe('the safety net', () => {
  it('offers a negation that the graph has lost', () => {
    const input = '# ::snt The ferry did not sink.\n(s / sink-01 :ARG1 (f / ferry))\n';
    assert.match(
      umr(['convert', '-'], { input }).stdout,
      /sink-01 :modal-strength \[full-affirmative \| full-negative .*“not”/,
    );
  });
});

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
          const notes = reviewNotes(results[way][at]).filter(({ proposal }) => proposal?.variable === node?.variable);
          has.push(...notes.flatMap(({ alternatives }) => alternatives.map((value) => `?${value}`)));
          for (const part of parts)
            assert.ok(node && has.includes(part.replace('!', '')) !== part.startsWith('!'), `${claim}\n${source}`);
        }
      }),
    );
  }
});
