// Scores events and aspects on the annotators' own graphs. Usage: evaluate.ts DATA SPLIT [WEIGHTS.json]
import { readFileSync } from 'node:fs';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { judgeEvent, type AspectModel, type Judgement } from '../../../server/src/predict/aspect/judge';
import { asSplit } from '../data/splits';
import { annotatedMentions, type AnnotatedMention } from './mentions';

const [data = '', split, weights = 'models/aspect.json'] = process.argv.slice(2);
const model = JSON.parse(readFileSync(weights, 'utf8')) as AspectModel;
const mentions = await annotatedMentions(data, asSplit(split), new OnnxInference({ folder: 'models' }));

function accuracy(asked: readonly AnnotatedMention[], isRight: (each: AnnotatedMention) => boolean): string {
  return `${((100 * asked.filter(isRight).length) / (asked.length || 1)).toFixed(1)} of ${asked.length}`;
}

function figures(asked: readonly AnnotatedMention[], judge: AspectModel | undefined): object {
  const best = ({ mention }: AnnotatedMention): Judgement['aspect'][number] => judgeEvent(mention, judge).aspect[0]!;
  const hasItsAspect = (each: AnnotatedMention): boolean => best(each).value === each.aspect;
  const events = asked.filter(({ aspect }) => aspect);
  return {
    event: accuracy(
      asked.filter(({ isComplete }) => isComplete),
      ({ mention, aspect }) => judgeEvent(mention, judge).event >= 0.5 === Boolean(aspect),
    ),
    aspect: accuracy(events, hasItsAspect),
    'aspect at 0.9 or more': accuracy(
      events.filter((each) => (best(each).probability ?? 0) >= 0.9),
      hasItsAspect,
    ),
  };
}

const [manual, converted] = [true, false].map((wanted) => mentions.filter(({ isManual }) => isManual === wanted));
console.table({
  'manual, steps alone': figures(manual!, undefined),
  'manual, model': figures(manual!, model),
  'converted, steps alone': figures(converted!, undefined),
  'converted, model': figures(converted!, model),
});
