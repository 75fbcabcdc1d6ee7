import { Checker } from '../checks/checker';
import type { Finding } from '../checks/finding';
import type { Settings } from '../checks/settings';
import { Document } from '../document/document';
import { Sentence } from '../graph/sentence';
import { applyEdits } from '../text/edits';
import { encloses } from '../text/span';

/** Each round makes one fix, and a graph that needs more than this is better mended by `umr fix`. */
const MOST_FIXES = 200;
/** Conversion does these itself, and knows more. A variable of another sentence cannot be judged from one block. */
const NOT_OURS = /^(?:amr-|cross-sentence)/;

/** The sentence with the safe fixes of its graph made, such as `:ARG0` for `:arg0`, and the errors that are left there. */
export function mendGraph(source: Sentence, settings: Settings): { sentence: Sentence; errors: Finding[] } {
  for (let [sentence, round] = [source, 0]; ; round++) {
    const checker = new Checker(new Document(sentence.source, sentence.dialect), settings);
    const { top } = sentence;
    const findings = checker.all().filter(({ span, code }) => top && encloses(top.tree, span) && !NOT_OURS.test(code));
    const fix = findings.flatMap((finding) => checker.fixes(finding)).find(({ safety }) => safety === 'safe');
    if (!fix || round === MOST_FIXES)
      return { sentence, errors: findings.filter(({ severity }) => severity === 'error') };
    sentence = new Sentence(applyEdits(sentence.source, fix.edits), sentence.dialect);
  }
}
