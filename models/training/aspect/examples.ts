// Usage: examples.ts DATA OUT.json. Writes the features and labels of the release's annotated events.
import { writeFileSync } from 'node:fs';
import { Sentence } from '../../../server/src/graph/sentence';
import { OnnxInference } from '../../../server/src/host/inference/onnx';
import { analyse } from '../../../server/src/language/analysis';
import { clauseOf } from '../../../server/src/predict/aspect/clause';
import { featuresOf } from '../../../server/src/predict/aspect/features';
import { frameClasses } from '../../../server/src/predict/aspect/judge';
import { aspectBySteps, isEventBySteps, mayBeEvent, strengthBySteps } from '../../../server/src/predict/aspect/steps';
import { Conversion } from '../../../server/src/stages/conversion';
import { mentionOf } from '../../../server/src/stages/events';
import { HELD_OUT, isManual, readRelease } from '../convert/corpus';
import { readFrameClasses } from './frames';
import { readGuidelineExamples } from './guidelines';
import { aspectOf, modalStrengthOf } from './labels';

const [data, out] = process.argv.slice(2) as [string, string];
const inference = new OnnxInference({ folder: 'models', threads: 1 });
const frames = readFrameClasses(data);
const examples = [];

for (const { name, sentences } of [
  ...readRelease(data),
  { name: 'guidelines', sentences: readGuidelineExamples(data) },
]) {
  for (const annotated of sentences) {
    if (!isManual(name) && !annotated.nodes.some(aspectOf)) continue;
    // In a partly converted sentence, a node without an aspect may still be an event.
    const isComplete = isManual(name) || name === 'prince-1' || !annotated.field('type');
    // The product's own aligner finds the words, as it does in use.
    const sentence = new Sentence(annotated.source.slice(0, annotated.syntax.sections.graph?.end), 'umr');
    const conversion = new Conversion(sentence);
    conversion.insight = { analysis: await analyse(conversion.words, inference).catch(() => undefined) };
    for (const node of sentence.nodes.filter(({ concept }) => mayBeEvent(concept))) {
      const mention = mentionOf(node, conversion);
      const clause = clauseOf(mention);
      const aspect = aspectOf(node);
      const classes = frameClasses(frames, node.concept);
      examples.push({
        text: name,
        isManual: isManual(name),
        // A manual text is there twice, and a partly converted sentence was annotated with less care.
        weight: isManual(name) || !isComplete ? 0.5 : 1,
        // Only the manual texts follow the guidelines in making an event noun a process.
        teachesAspect: clause.form !== 'noun' || isManual(name) || name === 'guidelines',
        isHeldOut: HELD_OUT.includes(name),
        features: featuresOf(mention, classes),
        unparsed: featuresOf({ ...mention, tree: undefined, word: undefined }, classes),
        labels: {
          event: isComplete ? (aspect ? 'event' : 'other') : null,
          aspect: aspect ?? null,
          strength: (aspect && modalStrengthOf(annotated, node)?.split('-')[0]) ?? null,
        },
        steps: {
          event: isEventBySteps(mention, clause) ? 'event' : 'other',
          aspect: aspectBySteps(mention, clause),
          strength: strengthBySteps(mention, clause),
        },
      });
    }
  }
}
writeFileSync(out, JSON.stringify({ frames, examples }));
