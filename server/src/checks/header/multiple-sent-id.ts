import type { Check } from '../check';
import { modelWith } from '../examples';
import { sentenceSpan } from '../places';

export const multipleSentId: Check = {
  code: 'multiple-sent-id',
  summary: 'One sentence number follows straight after another.',
  reason: 'It is not clear which of them is the number of the sentence.',
  level: 'warning',
  strictLevel: 'error',
  dialect: 'umr',
  example: modelWith('# :: snt1', '# :: snt1\n# :: snt2'),
  inSentence({ sentence }, report) {
    // A second number begins a block, and leaves this one with comments only and no blank line at its end.
    if (sentence.syntax.sections.graph || sentence.number === undefined || sentence.words.length) return;
    if (!/^(?:[ \t]*#.*\r?\n)+$/.test(sentence.source)) return;
    report(
      sentenceSpan(sentence),
      'This number has no words or graph after it. If another number follows, keep only one.',
    );
  },
};
