import assert from 'node:assert/strict';
import { edgeOf } from '../../server/src/graph/nodes';
import { convert, converted, errorsIn, graphOf, models } from './support';

const SAME = undefined;
const I = ':refer-person 1st :refer-number singular';

/** A sentence, its AMR and its UMR, apart from aspect and the default modal strength. */
const CASES = {
  'what must keep its meaning': [
    [
      'Kids must not sing or dance',
      '(o / obligate-01 :ARG2 (a / and :op1 (s / sing-01 :polarity -) :op2 (d / dance-01)))',
      '(a / and :op1 (s / sing-01 :polarity - :modal-strength partial-negative) :op2 (d / dance-01 :modal-strength partial-affirmative))',
    ],
    [
      'It is impossible that the kid left',
      '(p / possible-01 :polarity - :ARG1 (l / leave-11 :ARG0 (k / kid)))',
      '(p / possible-01 :polarity - :ARG1 (l / leave-11 :ARG0 (k / kid) :modal-strength full-negative) :modal-strength full-negative)',
    ],
    [
      'I know who rows .',
      '(k / know-01 :ARG1 (r / row-01 :ARG0 (a / amr-unknown)))',
      '(k / know-01 :ARG1 (r / row-01 :ARG0 (a / umr-unknown)))',
    ],
  ],
  'roles and their inverses': [
    [
      'The dock where a kid naps',
      '(d / dock :location-of (n / nap-01 :beneficiary (k / kid)))',
      '(d / dock :place-of (n / nap-01 :affectee (k / kid)))',
    ],
    [
      'Go at 16:30',
      '(g / go-02 :time (d / date-entity :time "16:30"))',
      '(g / go-02 :temporal (d / date-entity :time "16:30"))',
    ],
    ['A ring of tin', '(r / ring :consist-of (t / tin))', '(r / ring :material (t / tin))'],
  ],
  'reifications and types': [
    [
      'The mayor',
      '(p / person :ARG0-of (h / have-org-role-91 :ARG1 (c / city) :ARG2 (m / mayor)))',
      '(p / person :ARG1-of (h / have-org-role-92 :ARG2 (c / city) :ARG3 (m / mayor)))',
    ],
    [
      'Elm College',
      '(u / university :name (n / name :op1 "Elm"))',
      '(u / academic-organization :name (n / name :op1 "Elm"))',
    ],
    ['A university', '(u / university)', SAME],
    [
      'A fox like a dog',
      '(r / resemble-01 :ARG1 (f / fox) :ARG2 (d / dog))',
      '(r / resemble-91 :ARG1 (f / fox) :ARG2 (d / dog))',
    ],
    ['A fox resembles a dog', '(r / resemble-01 :ARG1 (f / fox) :ARG2 (d / dog))', SAME],
    [
      'All food except fish',
      '(f / food :ARG2-of (e / except-01 :ARG1 (f2 / fish)))',
      '(f / food :ARG1-of (e / have-subtraction-91 :ARG2 (f2 / fish)))',
    ],
    ['The constructor', '(c / constructor)', SAME],
  ],
  questions: [
    [
      'Who rows?',
      '(r / row-01 :ARG0 (a / amr-unknown))',
      '(r / row-01 :ARG0 (a / umr-unknown) :mode interrogative :modal-strength neutral-affirmative)',
    ],
    [
      'The kid asked: who rows?',
      '(a / ask-01 :ARG1 (r / row-01 :ARG0 (u / amr-unknown)))',
      '(a / ask-01 :ARG1 (r / row-01 :ARG0 (u / umr-unknown) :quote a :mode interrogative :modal-strength neutral-affirmative))',
    ],
    [
      'Tea or milk?',
      '(a / amr-choice :op1 (t / tea) :op2 (m / milk))',
      '(a / umr-choice :op1 (t / tea) :op2 (m / milk) :mode interrogative)',
    ],
  ],
  'pronouns and number': [
    ['I nap', '(n / nap-01 :ARG0 (i / i))', `(n / nap-01 :ARG0 (i / person ${I}))`],
    [
      'It sank',
      '(s / sink-01 :ARG1 (i / it))',
      '(s / sink-01 :ARG1 (i / thing :refer-person 3rd :refer-number singular))',
    ],
    ['Someone', '(s / someone)', '(s / person :mod (s2 / some) :refer-person 3rd :refer-number singular)'],
    [
      'Geese bite two boys',
      '(b / bite-01 :ARG0 (g / goose) :ARG1 (b2 / boy :quant 2))',
      '(b / bite-01 :ARG0 (g / goose :refer-number plural) :ARG1 (b2 / boy :quant 2))',
    ],
    ['The news', '(n / news)', SAME],
  ],
  ':domain': [
    [
      'The boat is not red',
      '(r / red :domain (b / boat) :polarity -)',
      '(h / have-mod-91 :ARG1 (b / boat) :ARG2 (r / red) :polarity - :modal-strength full-negative)',
    ],
    [
      'The kid is a good cook',
      '(c / cook :mod (g / good) :domain (k / kid))',
      '(h / have-role-91 :ARG1 (k / kid) :ARG3 (c / cook :mod (g / good)))',
    ],
    ['The kid is the cook', '(c / cook :domain (k / kid))', '(i / identity-91 :ARG1 (k / kid) :ARG2 (c / cook))'],
  ],
  modals: [
    [
      'The kid may swim today',
      '(p / possible-01 :ARG1 (s / swim-01 :ARG0 (k / kid)) :time (t / today))',
      '(s / swim-01 :ARG0 (k / kid) :temporal (t / today) :modal-strength neutral-affirmative)',
    ],
    [
      'It may not rain',
      '(p / possible-01 :ARG1 (r / rain-01 :polarity -))',
      '(r / rain-01 :polarity - :modal-strength neutral-negative)',
    ],
    [
      'It cannot rain',
      '(p / possible-01 :polarity - :ARG1 (r / rain-01))',
      '(r / rain-01 :polarity - :modal-strength full-negative)',
    ],
    [
      'The kid must go',
      '(o / obligate-01 :ARG1 (k / kid) :ARG2 (g / go-02 :ARG0 k))',
      '(g / go-02 :ARG0 (k / kid) :modal-strength partial-affirmative)',
    ],
    [
      'A kid who can swim',
      '(k / kid :ARG0-of (s / swim-01 :ARG1-of (p / possible-01)))',
      '(k / kid :ARG0-of (s / swim-01 :modal-strength neutral-affirmative))',
    ],
    [
      'The vet recommends rest',
      '(r / recommend-01 :ARG0 (v / vet) :ARG1 (r2 / rest-01))',
      '(r / recommend-01 :ARG0 (v / vet) :ARG1 (r2 / rest-01 :modal-strength partial-affirmative))',
    ],
    [
      'A cure is possible',
      '(p / possible-01 :ARG1 (c / cure-01))',
      '(p / possible-01 :ARG1 (c / cure-01 :modal-strength neutral-affirmative))',
    ],
  ],
  'speech and degree': [
    [
      'The kid said it rained',
      '(s / say-01 :ARG0 (k / kid) :ARG1 (r / rain-01))',
      '(s / say-01 :ARG0 (k / kid) :ARG1 (r / rain-01 :quote s))',
    ],
    [
      'The kid said it rained and snowed',
      '(s / say-01 :ARG0 (k / kid) :ARG1 (a / and :op1 (r / rain-01) :op2 (s2 / snow-01)))',
      '(s / say-01 :ARG0 (k / kid) :ARG1 (a / and :op1 (r / rain-01) :op2 (s2 / snow-01) :quote s))',
    ],
    ['It rains, kid', '(s / say-01 :ARG1 (r / rain-01) :ARG2 (k / kid))', '(r / rain-01 :vocative (k / kid))'],
    ['The kid said a word', '(s / say-01 :ARG0 (k / kid) :ARG1 (w / word))', SAME],
    [
      'A very big, slightly old boat',
      '(b / boat :mod (b2 / big :degree (v / very)) :mod (o / old :degree (s / slight)))',
      '(b / boat :mod (b2 / big :degree intensifier) :mod (o / old :degree downtoner))',
    ],
    ['and it rains ,', '(a / and :op2 (r / rain-01))', '(r / rain-01)'],
    ['And it rains.', '(a / and :op2 (r / rain-01))', SAME],
  ],
  'the practice of the release': [
    [
      'The kid rows even if it snows',
      '(r / row-01 :ARG0 (k / kid) :concession (e / even-if :op1 (s / snow-01)))',
      '(r / row-01 :ARG0 (k / kid) :concessive-condition (s / snow-01))',
    ],
    [
      'Bergen is no city',
      '(c / city :name (n / name :op1 "Bergen") :mod (c2 / city))',
      '(c / human-settlement :name (n / name :op1 "Bergen") :mod (c2 / city))',
    ],
    ['A few rows', '(r / row :quant (f / few))', '(r / row :quant (f / a-few))'],
    ['Few rows', '(r / row :quant (f / few))', SAME],
    [
      'With a spade',
      '(h / have-instrument-91 :ARG2 (s / spade))',
      '(h / have-instrument-91 :ARG2 (s / spade) :ARG1 (e / event))',
    ],
  ],
};

describe('conversion', () => {
  for (const [group, cases] of Object.entries(CASES)) {
    describe(group, () => {
      for (const [words, amr, umr = amr] of cases) {
        it(words, async () => {
          const sentence = await converted(words, amr);
          assert.equal(graphOf(sentence, /^:aspect|^:modal-strength full-affirmative/), umr);
          assert.deepEqual(errorsIn(sentence.source), []);
          assert.equal((await convert(sentence.source, 'umr')).text, sentence.source);
        });
      }
    });
  }

  it('keeps a modal whose negation or agent has no safe place on its event', async () => {
    const wanting = '(a / and :op1 (w / want-01 :ARG1 (s / swim-01)) :op2 (p / possible-01 :polarity - :ARG1 s))';
    assert.equal(
      edgeOf((await converted('Wants to swim and cannot', wanting)).variables.get('s1s'), ':polarity'),
      undefined,
    );
    const punishing = await converted(
      'The kid must be punished',
      '(o / obligate-01 :ARG1 (k / kid) :ARG2 (p / punish-01))',
    );
    assert.equal(punishing.variables.get('s1k').parent.source.concept, 'obligate-01');
  });

  it('leaves the type of a name in a UMR file as its annotator chose it', async () => {
    const { source } = await converted('Bergen', '(c / city :name (n / name :op1 "Bergen"))');
    const chosen = source.replace('human-settlement', 'city').replace(/^# status.*\n/m, '');
    assert.equal((await convert(chosen, 'umr')).text, chosen);
  });

  describe('with the models', () => {
    const PLURAL = ':refer-number plural';
    for (const [words, amr, umr = amr] of [
      [
        'The nurses slept.',
        '(s / sleep-01 :ARG0 (n / nurse))',
        `(s / sleep-01 :ARG0 (n / person :ARG1-of (h / have-role-91 :ARG3 (n2 / nurse)) ${PLURAL}))`,
      ],
      [
        'An official slept.',
        '(s / sleep-01 :ARG0 (p / person :mod (o / official)))',
        '(s / sleep-01 :ARG0 (p / person :ARG1-of (h / have-role-91 :ARG3 (o / official))))',
      ],
      ['The kid is a nurse.', '(n / nurse :domain (k / kid))', '(h / have-role-91 :ARG1 (k / kid) :ARG3 (n / nurse))'],
      [
        'The others slept.',
        '(s / sleep-01 :ARG0 (p / person :mod (o / other)))',
        `(s / sleep-01 :ARG0 (p / person :mod (o / other) ${PLURAL}))`,
      ],
      [
        'A mudslide closed the road.',
        '(c / close-01 :ARG0 (m / mudslide) :ARG1 (r / road))',
        '(c / close-01 :ARG0 (m / mudslide-01) :ARG1 (r / road))',
      ],
      ['If there is a fox, it will hide.', '(h / hide-01 :ARG0 (f / fox) :condition f)', SAME],
    ]) {
      it(words, async () => {
        const sentence = await converted(words, amr, models);
        assert.equal(graphOf(sentence, /^:aspect|^:modal-strength/), umr);
        assert.deepEqual(errorsIn(sentence.source), []);
        assert.equal((await convert(sentence.source, 'umr', models)).text, sentence.source);
      });
    }
  });

  describe('events', () => {
    const attribute = async (words, graph, role, variable = 's1e') =>
      edgeOf((await converted(words, graph, models)).variables.get(variable), role)?.value;

    for (const [words, graph, aspect] of [
      ['The keeper closed the gate.', '(e / close-01 :ARG0 (k / keeper) :ARG1 (g / gate))', 'performance'],
      ['The keeper knows the way.', '(e / know-01 :ARG0 (k / keeper) :ARG1 (w / way))', 'state'],
      ['The keeper is painting the gate.', '(e / paint-02 :ARG0 (k / keeper) :ARG1 (g / gate))', 'activity'],
      [
        'The keeper usually closes the gate.',
        '(e / close-01 :ARG0 (k / keeper) :ARG1 (g / gate) :mod (u / usual))',
        'habitual',
      ],
      [
        'The keeper left after the inspection.',
        '(l / leave-11 :ARG0 (k / keeper) :time (a / after :op1 (e / inspect-01)))',
        'process',
      ],
      ['The teacher left.', '(l / leave-11 :ARG0 (p / person :ARG0-of (e / teach-01)))', undefined],
    ]) {
      it(`gives ${aspect ?? 'no aspect'} in "${words}"`, async () => {
        assert.equal(await attribute(words, graph, ':aspect'), aspect);
      });
    }

    it('makes the modal strength of a negated event negative', async () => {
      const graph = '(e / close-01 :polarity - :ARG0 (k / keeper))';
      assert.equal(await attribute('The keeper did not close it.', graph, ':modal-strength'), 'full-negative');
    });

    it('leaves the events of another language alone', async () => {
      assert.equal(
        await attribute('Старик закрыл ворота вчера.', '(e / close-01 :ARG0 (m / man))', ':aspect'),
        undefined,
      );
    });

    it('keeps what an annotator decided, in any spelling', async () => {
      const graph = '(e / row-01 :ARG0 (b / boy :ref-number Dual) :Aspect Habitual :MODSTR PrtAff)';
      const respelt =
        '(e / row-01 :ARG0 (b / boy :refer-number dual) :aspect habitual :modal-strength partial-affirmative)';
      assert.equal(graphOf(await converted('Boys row', graph, models)), respelt);
    });
  });
});
